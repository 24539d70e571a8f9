// Walks folders for skill files: through groups, other skills and symlinks, and each place once.
import { type Dirent, existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Diagnostic } from "@petite/runtime";
import type { SkillFile } from "./skill";

const MAX_DEPTH = 8;
const MAX_SKILLS = 50_000;
/** Room for each skill and its three folders. It ends a walk that a link has led astray. */
const MAX_FOLDERS = 250_000;

const SKILL_FILE = /^skill\.md$/i;
const FLAT_FILE = /\.md$/i;
/** Notepad adds an extension, and Explorer then hides it. */
const MISNAMED = /^skill(?:\.md\.(?:txt|md)|\.txt|\.markdown)$/i;
/** Hidden files, and what tools leave behind. A skill in there is some package's, not the user's. */
const IGNORED = /^(?:\.|(?:node_modules|site-packages|venv|__pycache__|__MACOSX)$)/;

interface Place {
  name: string;
  /** As it is shown. */
  path: string;
  /** With every link resolved: two places are the same if this is. */
  real: string;
  depth: number;
  inSkill: boolean;
}

/** Is told of each path before the scan looks at it. The result depends on no others. */
export type Witness = (path: string) => void;

export interface FoundFile extends SkillFile {
  /** The skills folder in which it was found. */
  folder: string;
  real: string;
  regularFile?: string;
}

export interface FoundFiles {
  /** Nearest first. */
  files: FoundFile[];
  diagnostics: Diagnostic[];
}

interface Walk extends FoundFiles {
  root: string;
  projectDir: string;
  witness?: Witness;
  seen: Set<string>;
  folders: Place[];
  links: Place[];
}

export function isIgnoredName(name: string): boolean {
  return IGNORED.test(name);
}

/** `paths` are folders or skill files, absolute or from the project folder. */
export function findSkillFiles(
  projectDir: string,
  paths: readonly string[],
  witness?: Witness,
): FoundFiles {
  const nothingYet = { files: [], diagnostics: [], folders: [], links: [] };
  const walk: Walk = { projectDir, root: "", witness, seen: new Set(), ...nothingYet };
  for (const path of paths) {
    const real = resolve(projectDir, path);
    walk.root = path;
    walk.links = [{ name: basename(real), path, real, depth: 0, inSkill: false }];
    // Links wait their turn, so that a skill is known by its own folder rather than by an alias.
    for (const link of walk.links) {
      walk.folders = [];
      if (!isOverLimit(walk)) follow(link, walk);
      for (const folder of walk.folders) if (!isOverLimit(walk)) visit(folder, walk);
    }
    if (!isOverLimit(walk)) continue;
    const limit = walk.files.length > MAX_SKILLS ? "50,000 skills" : "250,000 folders";
    const fix = "move what you do not need out of the skills folders";
    refuse(
      "too-many",
      { path },
      `the scan stopped at its limit of ${limit}, and the rest is left out`,
      fix,
      walk,
    );
    break;
  }
  return { files: walk.files.slice(0, MAX_SKILLS), diagnostics: walk.diagnostics };
}

function visit(folder: Place, walk: Walk): void {
  if (!isNew(folder, walk)) return;
  const entries = list(folder, walk);
  const own =
    entries.find(({ name }) => name === "SKILL.md") ??
    entries.find(({ name }) => SKILL_FILE.test(name));
  const holdsFlatFiles = folder.depth === 0 && (!own || folder.name === "skills");
  const inSkill = folder.inSkill || (own !== undefined && !holdsFlatFiles);
  for (const entry of entries) {
    const { name } = entry;
    const isCandidate = entry === own || (holdsFlatFiles && FLAT_FILE.test(name));
    if (!inSkill && !isCandidate && MISNAMED.test(name)) {
      const path = `${folder.path}/${name}`;
      refuse(
        "misnamed-file",
        { path },
        "it is not read under this name",
        "rename it to SKILL.md",
        walk,
      );
    }
    if ((entry.isFile() && !isCandidate) || isIgnoredName(name)) continue;
    const [path, real] = [`${folder.path}/${name}`, `${folder.real}/${name}`];
    const place = { name, path, real, depth: folder.depth + 1, inSkill };
    if (entry.isSymbolicLink()) walk.links.push(place);
    else if (entry.isDirectory() && entry !== own) enter(place, walk);
    else if (entry === own) add(place, folder.name, walk, entry.isFile());
    // A flat file waits with the links, so that a folder of the same name wins.
    else if (isCandidate) walk.links.push(place);
  }
}

function follow(link: Place, walk: Walk): void {
  let place: Place;
  let isFolder: boolean;
  walk.witness?.(link.real);
  if (link.depth === 0 && !existsSync(link.real)) return;
  try {
    place = { ...link, real: realpathSync(link.real) };
    isFolder = statSync(place.real).isDirectory();
  } catch (error) {
    if (link.inSkill && !SKILL_FILE.test(link.name)) return;
    const cause = `the link leads nowhere (${(error as NodeJS.ErrnoException).code})`;
    refuse("dead-link", link, cause, "point it at a skill, or remove it", walk);
    return;
  }
  if (isFolder && link.real.startsWith(join(place.real, "/"))) addOnlyOwn(place, walk);
  else if (isFolder) enter(place, walk);
  else if (SKILL_FILE.test(link.name)) add(place, basename(dirname(link.real)), walk);
  else if (FLAT_FILE.test(link.name) && link.depth <= 1 && !link.inSkill) {
    add(place, link.name.replace(FLAT_FILE, ""), walk);
  } else if (link.depth === 0) {
    refuse(
      "not-a-folder",
      link,
      "it is neither a folder nor a skill file",
      "make it a folder of skills",
      walk,
    );
  }
}

/** A link to a folder above itself is a loop, but a repository may well be one skill. */
function addOnlyOwn(folder: Place, walk: Walk): void {
  const file = { ...folder, path: `${folder.path}/SKILL.md`, real: `${folder.real}/SKILL.md` };
  if (exists(file.real, walk)) add(file, folder.name, walk);
}

function enter(folder: Place, walk: Walk): void {
  if (folder.depth <= MAX_DEPTH) walk.folders.push(folder);
  // A skill's own files may lie as deep as they like.
  else if (!folder.inSkill || exists(`${folder.real}/SKILL.md`, walk)) {
    refuse(
      "too-deep",
      folder,
      `it is more than ${MAX_DEPTH} folders deep`,
      "move its skills higher up",
      walk,
    );
  }
}

function add(file: Place, expectedName: string, walk: Walk, isRegular = false): void {
  const { projectDir, files } = walk;
  walk.witness?.(file.real);
  const regularFile = isRegular ? file.real : undefined;
  if (isNew(file, walk))
    files.push({
      projectDir,
      path: file.path,
      expectedName,
      folder: walk.root,
      real: file.real,
      regularFile,
    });
}

function list(folder: Place, walk: Walk): Dirent[] {
  walk.witness?.(folder.real);
  try {
    return readdirSync(folder.real, { withFileTypes: true });
  } catch (error) {
    const cause = `the folder cannot be listed (${(error as NodeJS.ErrnoException).code})`;
    refuse("unreadable", folder, cause, "check that you may read it", walk);
    return [];
  }
}

function exists(path: string, walk: Walk): boolean {
  walk.witness?.(path);
  return existsSync(path);
}

function isNew({ real }: Place, { seen }: Walk): boolean {
  return seen.size < seen.add(real).size;
}

function isOverLimit({ files, seen }: Walk): boolean {
  return files.length > MAX_SKILLS || seen.size - files.length > MAX_FOLDERS;
}

function refuse(
  code: string,
  { path }: { path: string },
  cause: string,
  fix: string,
  walk: Walk,
): void {
  walk.diagnostics.push({ severity: "error", code, file: path, cause, fix });
}

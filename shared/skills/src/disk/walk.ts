// Walks folders for skill files: through groups, other skills and symlinks, and each place once.
import { type Dirent, existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Diagnostic } from "@petite/runtime";
import type { Problem, SkillFile } from "../skill";
import { type Cache, noCache } from "./cache";
import { commandName, isCommand, isSkillFile } from "./folders";

const MAX_DEPTH = 8;
const MAX_SKILLS = 50_000;
/** Room for each skill and its three folders. It ends a walk that a link has led astray. */
const MAX_FOLDERS = 250_000;

const FLAT_FILE = /\.md$/i;
/** Notepad adds an extension, and Explorer then hides it. */
const MISNAMED = /^skill(?:\.md\.(?:txt|md)|\.txt|\.markdown)$/i;
/** Hidden files, and what tools leave behind. A skill in there is some package's, not the user's. */
const IGNORED = /^(?:\.|(?:node_modules|site-packages|venv|__pycache__|__MACOSX)$)/;
/** A skill's tests. They hold the expected answers, and perhaps other skills as fixtures. */
export const EVALS_FOLDER = "evals";

/** `other` is a pipe, a socket or a device. */
type Kind = "file" | "folder" | "link" | "other";
type Entry = { name: string; kind: Kind };

/** What `listingOf` gives for nearly every skill's folder. */
const ONLY_SKILL_FILE = "file/SKILL.md";

interface Place {
  name: string;
  kind: Kind;
  /** As it is shown. */
  path: string;
  /** With every link resolved: two places are the same if this is. */
  real: string;
  depth: number;
  inSkill: boolean;
}

export interface FoundFile extends SkillFile {
  /** The skills folder in which it was found. */
  folder: string;
  real: string;
  isRegular: boolean;
}

export interface FoundFiles {
  /** In the order of their skills folders. */
  files: FoundFile[];
  diagnostics: Diagnostic[];
  /** True if the folders' listings alone gave this: there was no symlink to follow, and no error. */
  isFromListings: boolean;
}

export function isIgnoredName(name: string): boolean {
  return IGNORED.test(name);
}

/**
 * `paths` are folders or skill files, absolute or from the project folder. `onVisit` is given the
 * real path of each folder that is listed.
 */
export function findSkillFiles(
  projectDir: string,
  paths: readonly string[],
  onVisit?: (folder: string) => void,
  cache = noCache,
): FoundFiles {
  const walk = new Walk(projectDir, cache, onVisit);
  for (const path of paths) if (!walk.isOverLimit()) walk.search(path);
  const { files, diagnostics, hasLookedBeyond } = walk;
  const isFromListings = !hasLookedBeyond && diagnostics.length === 0;
  return { files: files.slice(0, MAX_SKILLS), diagnostics, isFromListings };
}

class Walk {
  readonly files: FoundFile[] = [];
  readonly diagnostics: Diagnostic[] = [];
  /** At the disk, beyond the listings of folders. */
  hasLookedBeyond = false;
  private readonly seen = new Set<string>();
  private root = "";
  private folders: Place[] = [];
  /** Links and flat files wait, so that a skill's own folder wins over an alias or a namesake. */
  private deferred: Place[] = [];

  constructor(
    private readonly projectDir: string,
    private readonly cache: Cache,
    private readonly onVisit?: (folder: string) => void,
  ) {}

  search(path: string): void {
    const real = resolve(this.projectDir, path);
    if (!existsSync(real)) return;
    this.root = path;
    this.deferred = [{ name: basename(real), kind: "link", path, real, depth: 0, inSkill: false }];
    for (const place of this.deferred) {
      this.folders = [];
      if (!this.isOverLimit()) this.follow(place);
      for (const folder of this.folders) if (!this.isOverLimit()) this.visit(folder);
    }
    if (!this.isOverLimit()) return;
    const limit = this.files.length > MAX_SKILLS ? "50,000 skills" : "250,000 folders";
    this.refuse(path, {
      code: "too-many",
      cause: `the scan stopped at its limit of ${limit}, and the rest is left out`,
      fix: "move what you do not need out of the skills folders",
    });
  }

  isOverLimit(): boolean {
    return this.files.length > MAX_SKILLS || this.seen.size - this.files.length > MAX_FOLDERS;
  }

  private visit(folder: Place): void {
    if (!this.isNew(folder)) return;
    this.onVisit?.(folder.real);
    const listing = this.list(folder);
    if (listing === ONLY_SKILL_FILE && folder.depth > 0) {
      const path = `${folder.path}/SKILL.md`;
      this.add({ path, real: `${folder.real}/SKILL.md`, kind: "file" }, folder.name);
    } else this.visitEntries(folder, entriesIn(listing));
  }

  private visitEntries(folder: Place, entries: Entry[]): void {
    const own =
      entries.find(({ name }) => name === "SKILL.md") ??
      entries.find(({ name }) => isSkillFile(name));
    const holdsFlatFiles = folder.depth === 0 && (!own || folder.name === "skills");
    const isSkill = own !== undefined && !holdsFlatFiles;
    const inSkill = folder.inSkill || isSkill;
    for (const entry of entries) {
      const { name, kind } = entry;
      const path = `${folder.path}/${name}`;
      const real = `${folder.real}/${name}`;
      const place = { name, kind, path, real, depth: folder.depth + 1, inSkill };
      if (entry === own && kind !== "link") this.add(place, folder.name);
      else if (isIgnoredName(name) || (isSkill && name === EVALS_FOLDER)) continue;
      else if (kind === "folder") this.enter(place);
      else if (kind === "link" || isFlatFile(place)) this.deferred.push(place);
      else if (!inSkill && MISNAMED.test(name)) {
        const cause = "it is not read under this name";
        this.refuse(path, { code: "misnamed-file", cause, fix: "rename it to SKILL.md" });
      }
    }
  }

  private follow(link: Place): void {
    const place = link.kind === "link" ? this.targetOf(link) : link;
    const isSkillsFolder = link.depth === 0 && place?.kind === "folder";
    this.hasLookedBeyond ||= link.kind === "link" && !isSkillsFolder;
    if (!place) return;
    const { name, path } = place;
    if (place.kind === "folder") {
      if (link.real.startsWith(join(place.real, "/"))) this.addOnlyOwn(place);
      else this.enter(place);
    } else if (isSkillFile(name)) {
      this.add(place, basename(dirname(resolve(this.projectDir, path))));
    } else if (isCommand(place) && !FLAT_FILE.test(place.real)) {
      // A command needs no frontmatter, so this would make a skill of any file, such as `.env`.
      const cause = "it is a link to a file that is not Markdown";
      this.refuse(path, { code: "linked-command", cause, fix: "point it at a .md file" });
    } else if (isFlatFile(place)) {
      this.add(place, isCommand(place) ? commandName(path) : name.replace(FLAT_FILE, ""));
    } else if (place.depth === 0) {
      const cause = "it is neither a folder nor a skill file";
      this.refuse(path, { code: "not-a-folder", cause, fix: "make it a folder of skills" });
    }
  }

  private targetOf(link: Place): Place | undefined {
    try {
      const real = realpathSync(link.real);
      return { ...link, real, kind: kindOf(statSync(real)) };
    } catch (error) {
      if (link.inSkill && !isSkillFile(link.name)) return undefined;
      const cause = `the link leads nowhere (${(error as NodeJS.ErrnoException).code})`;
      const fix = "point it at a skill, or remove it";
      this.refuse(link.path, { code: "dead-link", cause, fix });
      return undefined;
    }
  }

  /** A link to a folder above itself is a loop, but a repository may well be one skill. */
  private addOnlyOwn(folder: Place): void {
    this.hasLookedBeyond = true;
    const [path, real] = [`${folder.path}/SKILL.md`, `${folder.real}/SKILL.md`];
    const file = existsSync(real) && this.targetOf({ ...folder, path, real });
    if (file) this.add(file, folder.name);
  }

  private enter(folder: Place): void {
    this.hasLookedBeyond ||= folder.depth > MAX_DEPTH;
    if (folder.depth <= MAX_DEPTH) this.folders.push(folder);
    // A skill's own files may lie as deep as they like.
    else if (!folder.inSkill || existsSync(`${folder.real}/SKILL.md`)) {
      const cause = `it is more than ${MAX_DEPTH} folders deep`;
      this.refuse(folder.path, { code: "too-deep", cause, fix: "move its skills higher up" });
    }
  }

  private add(file: Pick<Place, "path" | "real" | "kind">, expectedName: string): void {
    if (!this.isNew(file)) return;
    const { projectDir, root: folder } = this;
    const { path, real, kind } = file;
    this.files.push({ projectDir, path, expectedName, folder, real, isRegular: kind === "file" });
  }

  private list({ path, real }: Place): string {
    try {
      return this.cache(path, () => listingOf(real));
    } catch (error) {
      const cause = `the folder cannot be listed (${(error as NodeJS.ErrnoException).code})`;
      this.refuse(path, { code: "unreadable", cause, fix: "check that you may read it" });
      return "";
    }
  }

  private isNew({ real }: { real: string }): boolean {
    return this.seen.size < this.seen.add(real).size;
  }

  private refuse(file: string, problem: Problem): void {
    this.diagnostics.push({ severity: "error", file, ...problem });
  }
}

/** A Markdown file that is a skill by itself. */
function isFlatFile(place: Place): boolean {
  if (place.inSkill || !FLAT_FILE.test(place.name)) return false;
  return place.depth <= 1 || isCommand(place);
}

/** The kind and name of each entry that could lead to a skill, with slashes between. */
export function listingOf(folder: string): string {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => !entry.isFile() || FLAT_FILE.test(entry.name) || MISNAMED.test(entry.name))
    .map((entry) => `${kindOf(entry)}/${entry.name}`)
    .join("/");
}

function entriesIn(listing: string): Entry[] {
  const words = listing.split("/");
  const entries: Entry[] = [];
  for (let at = 1; at < words.length; at += 2) {
    entries.push({ kind: words[at - 1] as Kind, name: words[at] as string });
  }
  return entries;
}

function kindOf(entry: Pick<Dirent, "isFile" | "isDirectory" | "isSymbolicLink">): Kind {
  if (entry.isFile()) return "file";
  if (entry.isDirectory()) return "folder";
  return entry.isSymbolicLink() ? "link" : "other";
}

// Finds the project's skills.
import { type Dirent, existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { decodeText } from "@petite/runtime";
import type { LoadResult, Skill, SkillFile } from "@petite/stage-08/skill";

const SKILLS_FOLDER = ".petite/skills";

export function discoverSkills(
  projectDir: string,
  load: (file: SkillFile) => LoadResult,
): LoadResult {
  let entries: Dirent[];
  try {
    entries = readdirSync(join(projectDir, SKILLS_FOLDER), { withFileTypes: true });
  } catch (error) {
    return unlistable(error as NodeJS.ErrnoException);
  }
  const files = entries.flatMap((entry) => skillFileAt(projectDir, entry) ?? []);
  const results = files.map((file) => (hasFolderTwin(file) ? shadowed(file) : load(file)));
  return {
    skills: results.flatMap((result) => result.skills).sort(byName),
    diagnostics: results.flatMap((result) => result.diagnostics),
  };
}

function skillFileAt(projectDir: string, entry: Dirent): SkillFile | undefined {
  if (entry.name.startsWith(".")) return undefined;
  if (entry.name.endsWith(".md") && !entry.isDirectory()) return flatFileAt(projectDir, entry);
  if (entry.isFile()) return undefined;
  const path = join(SKILLS_FOLDER, entry.name, "SKILL.md");
  return { projectDir, path, expectedName: entry.name };
}

/** A Markdown file without frontmatter, such as a README, is no skill and no mistake. */
function flatFileAt(projectDir: string, { name }: Dirent): SkillFile | undefined {
  const file = { projectDir, path: join(SKILLS_FOLDER, name), expectedName: basename(name, ".md") };
  try {
    const text = decodeText(readFileSync(join(projectDir, file.path)));
    return text.trimStart().startsWith("---") ? file : undefined;
  } catch {
    return file; // Loading it will say why it cannot be read.
  }
}

function hasFolderTwin({ projectDir, path, expectedName }: SkillFile): boolean {
  const twin = join(SKILLS_FOLDER, expectedName, "SKILL.md");
  return path !== twin && existsSync(join(projectDir, twin));
}

function shadowed({ path, expectedName }: SkillFile): LoadResult {
  const cause = `${join(SKILLS_FOLDER, expectedName, "SKILL.md")} has the same name, and wins`;
  const fix = "rename or remove one of them";
  return { skills: [], diagnostics: [{ severity: "error", file: path, cause, fix }] };
}

/** A project without the folder simply has no skills. Anything else deserves a word. */
function unlistable({ code }: NodeJS.ErrnoException): LoadResult {
  if (code === "ENOENT") return { skills: [], diagnostics: [] };
  const cause = `the folder cannot be listed (${code})`;
  const fix = "check that it is a folder, and that you may read it";
  return { skills: [], diagnostics: [{ severity: "error", file: SKILLS_FOLDER, cause, fix }] };
}

function byName(a: Skill, b: Skill): number {
  return a.name < b.name ? -1 : 1;
}

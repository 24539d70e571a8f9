// Finds the project's skills.
import { type Dirent, readdirSync } from "node:fs";
import { join } from "node:path";
import type { LoadResult, Skill, SkillFile } from "./skill";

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
  const results = entries.flatMap((entry) => skillFileAt(projectDir, entry) ?? []).map(load);
  return {
    skills: results.flatMap((result) => result.skills).sort(byName),
    diagnostics: results.flatMap((result) => result.diagnostics),
  };
}

function skillFileAt(projectDir: string, entry: Dirent): SkillFile | undefined {
  if (entry.name.startsWith(".") || entry.isFile()) return undefined;
  const path = join(SKILLS_FOLDER, entry.name, "SKILL.md");
  return { projectDir, path, expectedName: entry.name };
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

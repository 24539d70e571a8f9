// The folders in which agents keep skills.
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";

export const SKILLS_FOLDERS = [".petite/skills", ".agents/skills", ".claude/skills"];

/** Both are absolute. */
export interface Places {
  projectDir: string;
  homeDir: string;
}

/** Nearest first. The project folder's own are relative, and the others absolute. */
export function skillsFolders({ projectDir, homeDir }: Places): string[] {
  const bases = ["", ...foldersUpToGitRoot(projectDir).slice(1), homeDir];
  return [...new Set(bases.flatMap((base) => SKILLS_FOLDERS.map((name) => join(base, name))))];
}

export function homeSkillsFolders(homeDir: string): string[] {
  return SKILLS_FOLDERS.map((name) => join(homeDir, name));
}

/**
 * The project folder, then each folder above it in its repository. Outside a repository there is
 * only the first: what lies above may be someone else's, as /tmp is.
 */
export function foldersUpToGitRoot(projectDir: string): string[] {
  const folders = [projectDir];
  for (let dir = projectDir; !existsSync(join(dir, ".git")); dir = dirname(dir)) {
    if (dirname(dir) === dir) return [projectDir];
    folders.push(dirname(dir));
  }
  return folders;
}

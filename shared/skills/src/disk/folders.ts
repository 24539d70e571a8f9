// The folders in which agents keep skills.
import { join } from "node:path";
import type { SkillFile } from "../skill";
import { foldersUpToGitRoot } from "./git-root";

/** Any agent's skills may be here, in a project or in the home folder. */
const COMMON = [".petite/skills", ".agents/skills", ".claude/skills"];
/** GitHub Copilot's, Codex's and pi's own folders, and Claude Code's older slash commands. */
const OTHERS_IN_PROJECT = [".github/skills", ".codex/skills", ".pi/skills", ".claude/commands"];
const OTHERS_AT_HOME = [".copilot/skills", ".codex/skills", ".pi/agent/skills", ".claude/commands"];

/** All that a project folder may have. */
export const SKILLS_FOLDERS = [...COMMON, ...OTHERS_IN_PROJECT];

/** Both are absolute. */
export interface Places {
  projectDir: string;
  homeDir: string;
}

/**
 * In order of precedence: the common folders from the project up and then at home, and after them
 * the others in the same way. The project folder's own are relative, and the rest absolute.
 */
export function skillsFolders({ projectDir, homeDir }: Places): string[] {
  const bases = ["", ...foldersUpToGitRoot(projectDir).slice(1)];
  const folders = [
    ...[...bases, homeDir].flatMap((base) => under(base, COMMON)),
    ...bases.flatMap((base) => under(base, OTHERS_IN_PROJECT)),
    ...under(homeDir, OTHERS_AT_HOME),
  ];
  return [...new Set(folders)];
}

export function homeSkillsFolders(homeDir: string): string[] {
  return under(homeDir, [...COMMON, ...OTHERS_AT_HOME]);
}

function under(base: string, folders: string[]): string[] {
  return folders.map((folder) => join(base, folder));
}

/** A `SKILL.md` in any letter case, and so not a flat file. It takes a name or a whole path. */
export function isSkillFile(path: string): boolean {
  return /(?:^|\/)skill\.md$/i.test(path);
}

/** A slash command of Claude Code's: any Markdown file, for which frontmatter is optional. */
export function isCommand({ path }: Pick<SkillFile, "path">): boolean {
  return /(?:^|\/)\.claude\/commands\/(?!(?:.*\/)?(?:skill|readme)\.md$).+\.md$/i.test(path);
}

/** `.claude/commands/git/sync.md` is `git:sync`. */
export function commandName(path: string): string {
  return path.replace(/^.*\.claude\/commands\/|\.md$/gi, "").replaceAll("/", ":");
}

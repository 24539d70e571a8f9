// Loads every skill in some folders, and tells whose each one is.
import { realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import type { FoundSkill, LoadResult, Scope } from "../skill";
import type { Cache } from "./cache";
import { homeSkillsFolders, type Places, skillsFolders } from "./folders";
import { foldersUpToGitRoot } from "./git-root";
import { loadSkill } from "./load";
import { type FoundFile, findSkillFiles } from "./walk";

/** Nearest first. Two skills may have one name: choosing between them is left to the caller. */
export function scanSkills(
  places: Places,
  folders: readonly string[] = skillsFolders(places),
  cache?: Cache,
): LoadResult<FoundSkill> {
  const { files, diagnostics } = findSkillFiles(places.projectDir, folders, undefined, cache);
  const skills: FoundSkill[] = [];
  let scopeOf: ScopeRule | undefined;
  for (const file of files) {
    const loaded = loadSkill(file, cache);
    const skill = loaded.skills[0];
    scopeOf ??= scopeRule(places, folders);
    if (skill) skills.push(Object.assign(skill, { scope: scopeOf(file) }));
    for (const diagnostic of loaded.diagnostics) diagnostics.push(diagnostic);
  }
  return { skills, diagnostics };
}

type ScopeRule = (file: FoundFile) => Scope;

/** A file's real path decides, so that a project cannot claim the user's skill by linking to it. */
function scopeRule({ projectDir, homeDir }: Places, folders: readonly string[]): ScopeRule {
  const home = homeSkillsFolders(homeDir);
  const atHome = new Set(folders.filter((folder) => home.includes(resolve(projectDir, folder))));
  // A repository of dotfiles does not make all of the home folder part of the project.
  const top = foldersUpToGitRoot(projectDir).findLast(
    (dir) => !join(homeDir, "/").startsWith(join(dir, "/")),
  );
  const root = join(realPathOr(top ?? projectDir), "/");
  return ({ folder, real }) => (real.startsWith(root) && !atHome.has(folder) ? "project" : "user");
}

/** A project folder that is not there has no skills, but the home folder still may. */
function realPathOr(path: string): string {
  try {
    return realpathSync(path);
  } catch {
    return path;
  }
}

// Loads every skill in some folders, and tells whose each one is.
import { realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import { foldersUpToGitRoot, homeSkillsFolders, type Places, skillsFolders } from "./folders";
import { loadSkill } from "./load";
import type { FoundSkill, LoadResult, Scope } from "./skill";
import { type FoundFile, findSkillFiles, type Witness } from "./walk";

/** Nearest first. Two skills may have one name: choosing between them is left to the caller. */
export function scanSkills(
  places: Places,
  folders = skillsFolders(places),
  witness?: Witness,
): LoadResult<FoundSkill> {
  const { files, diagnostics } = findSkillFiles(places.projectDir, folders, witness);
  const scopeOf = scopeRule(places);
  const skills = files.flatMap((file) => {
    const loaded = loadSkill(file);
    for (const diagnostic of loaded.diagnostics) diagnostics.push(diagnostic);
    return loaded.skills.map((skill) => ({ ...skill, scope: scopeOf(file) }));
  });
  return { skills, diagnostics };
}

/** A file's real path decides, so that a project cannot claim the user's skill by linking to it. */
function scopeRule({ projectDir, homeDir }: Places): (file: FoundFile) => Scope {
  const home = new Set(homeSkillsFolders(homeDir));
  // A repository of dotfiles does not make all of the home folder part of the project.
  const inProject = foldersUpToGitRoot(projectDir).filter((dir) => !isWithin(dir, homeDir));
  let root: string | undefined;
  return ({ folder, real }) => {
    root ??= realpathSync(inProject.at(-1) ?? projectDir);
    return isWithin(root, real) && !home.has(resolve(projectDir, folder)) ? "project" : "user";
  };
}

function isWithin(folder: string, path: string): boolean {
  return `${path}/`.startsWith(join(folder, "/"));
}

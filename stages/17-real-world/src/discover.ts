// Finds the skills of a project and of its user, in every folder where agents keep them.
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Diagnostic, TurnInput } from "@petite/runtime";
import type { LoadResult, Skill, SkillFile } from "@petite/stage-08/skill";
import type { FoundFile } from "./load";

export const SKILLS_FOLDERS = [".petite/skills", ".agents/skills", ".claude/skills"];

export type Places = Pick<TurnInput, "projectDir" | "homeDir">;

export interface Scan {
  /** Nearest first. */
  files: FoundFile[];
  diagnostics: Diagnostic[];
}

/** Nearest first. The project's own are relative, and the others absolute. */
export function skillsFolders({ projectDir, homeDir }: Places): string[] {
  const bases = ["", ...parentsInRepository(projectDir), homeDir];
  return [...new Set(bases.flatMap((base) => SKILLS_FOLDERS.map((name) => join(base, name))))];
}

/** Outside a repository there are none: what lies above may be someone else's, as /tmp is. */
function parentsInRepository(projectDir: string): string[] {
  const parents: string[] = [];
  for (let dir = projectDir; !existsSync(join(dir, ".git")); dir = dirname(dir)) {
    if (dirname(dir) === dir) return [];
    parents.push(dirname(dir));
  }
  return parents;
}

/** Loads what a scan found, and sorts it by name. Of two skills with one name, the nearer wins. */
export function discoverSkills(scan: Scan, load: (file: SkillFile) => LoadResult): LoadResult {
  const winners = new Map<string, Skill>();
  const diagnostics = [...scan.diagnostics];
  for (const file of scan.files) {
    const result = load(file);
    for (const diagnostic of result.diagnostics) diagnostics.push(diagnostic);
    for (const skill of result.skills) {
      const key = skill.name.toLowerCase();
      const winner = winners.get(key);
      if (winner) diagnostics.push(shadowed(skill, winner));
      else winners.set(key, skill);
    }
  }
  const skills = [...winners.keys()].sort().flatMap((key) => winners.get(key) ?? []);
  return { skills, diagnostics };
}

function shadowed(loser: Skill, winner: Skill): Diagnostic {
  const cause = `${winner.file.path} has the same name, and wins`;
  return { severity: "warning", file: loser.file.path, cause, fix: "rename or remove one of them" };
}

// Chooses among the skills of every folder: of two with one name, the nearer wins.
import type { Diagnostic } from "@petite/runtime";
import type { FoundSkill, FoundSkills, LoadResult } from "@petite/skills";

/** The scan comes nearest first, so the first skill of each name is the one to keep. */
export function nearestWins(scan: LoadResult<FoundSkill>): FoundSkills {
  const winners = new Map<string, FoundSkill>();
  const shadowed: FoundSkills["shadowed"] = [];
  for (const skill of scan.skills) {
    const name = skill.name.toLowerCase();
    const by = winners.get(name);
    if (by) shadowed.push({ skill, by });
    else winners.set(name, skill);
  }
  const skills = [...winners.values()];
  return { skills, shadowed, diagnostics: [...scan.diagnostics, ...shadowed.map(warnOfShadow)] };
}

function warnOfShadow({ skill, by }: { skill: FoundSkill; by: FoundSkill }): Diagnostic {
  const cause = `${by.file.path} has the same name, and wins`;
  const fix = "rename or remove one of them";
  return { severity: "warning", code: "shadowed", file: skill.file.path, cause, fix };
}

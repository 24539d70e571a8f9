// What lint reports, and what its rules look at.
import type { Diagnostic } from "@petite/runtime";
import type { Problem, Skill, SkillDocument } from "@petite/stage-08/skill";

export type Rule =
  | "load"
  | "specification"
  | "repaired"
  | "priority"
  | "typed-arguments"
  | "dead-path"
  | "doubtful-dollar"
  | "unknown-placeholder"
  | "inline-command"
  | "duplicate-name"
  | "trigger-collision";

export interface Finding extends Required<Diagnostic> {
  rule: Rule;
}

/** A skill file as petite reads it. One that is skipped for want of a description is one too. */
export interface Subject extends SkillDocument {
  skill: Skill;
  /** The line of the file on which the body starts. */
  bodyLine: number;
}

export function error(rule: Rule, file: string, { line = 1, cause, fix }: Problem): Finding {
  return { severity: "error", rule, file, line, cause, fix };
}

export function warning(rule: Rule, file: string, problem: Problem): Finding {
  return { ...error(rule, file, problem), severity: "warning" };
}

/** The line of a field, or of the deepest key on this path that the frontmatter spells out. */
export function lineOfField(yaml: string, ...path: string[]): number {
  const keys = yaml.split("\n").map((line) => line.replaceAll(/["']/g, ""));
  let found = 0;
  for (const [depth, key] of path.entries()) {
    const next = keys.findIndex(
      (line, at) => at > found && (depth > 0 ? line.trimStart() : line).startsWith(`${key}:`),
    );
    if (next !== -1) found = next;
  }
  return found + 1;
}

/** Gives the line of the file for a place in its body. */
export function lineFinder(body: string, bodyLine: number): (offset: number) => number {
  const breaks = Array.from(body.matchAll(/\n/g), ({ index }) => index);
  return (offset) => {
    let [low, high] = [0, breaks.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((breaks[middle] ?? offset) < offset) low = middle + 1;
      else high = middle;
    }
    return bodyLine + low;
  };
}

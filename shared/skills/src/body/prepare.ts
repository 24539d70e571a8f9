// A skill's body as the model is to get it, but for the arguments.
import type { Skill } from "../skill";
import { locate, rewritePaths } from "./bundled-paths";
import { escapeDollars, translateDollars } from "./dollars";
import { fillInputs } from "./inputs";
import { spansOf } from "./markdown";

/** The body under a header, with paths that work, and then the list of its skill's files. */
export function locatedBody(skill: Skill): string {
  return rewritePaths(locate(skill));
}

/**
 * The same for each skill of a stack, ready for stage 10: a `$1` is a placeholder, and one that is
 * only text has a backslash before it. The argument text comes back without what inputs have used.
 */
export function prepareBodies(
  skills: readonly Skill[],
  argumentText: string,
): { bodies: string[]; argumentText: string } {
  // Dollars first, then paths, then inputs: no step reads what a later one puts in.
  const bodies = skills.map((skill) => {
    const { body } = skill.read();
    return rewritePaths(locate(skill, translateDollars(body, skill, spansOf(body))), escapeDollars);
  });
  return fillInputs(bodies, argumentText);
}

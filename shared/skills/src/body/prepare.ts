// A skill's body as the model is to get it, but for the arguments.
import type { Skill } from "../skill";
import { locate, rewritePaths } from "./bundled-paths";
import { escapeDollars, translateDollars } from "./dollars";
import { spansOf } from "./markdown";

/** The body under a header, with paths that work, and then the list of its skill's files. */
export function locatedBody(skill: Skill): string {
  return rewritePaths(locate(skill));
}

/** The same, in stage 10's terms: every `$n` left in it is a placeholder, and text is escaped. */
export function bodyTemplate(skill: Skill): string {
  const { body } = skill.read();
  // Dollars come before paths, so that neither step reads what the other puts in.
  return rewritePaths(locate(skill, translateDollars(body, skill, spansOf(body))), escapeDollars);
}

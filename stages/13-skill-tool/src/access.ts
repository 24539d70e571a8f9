// Who may invoke a skill: the user, the model, or both.
import type { Diagnostic } from "@petite/runtime";
import type { Skill } from "@petite/stage-08/skill";

export function isForModel({ fields }: Skill): boolean {
  return String(fields["disable-model-invocation"]).toLowerCase() !== "true";
}

export function isForUser({ fields }: Skill): boolean {
  return String(fields["user-invocable"]).toLowerCase() !== "false";
}

/** Says why typing the name of a real skill did not invoke it. */
export function explainRefusal(typed: Skill | undefined): Diagnostic[] {
  if (!typed || isForUser(typed)) return [];
  const cause = `only the model may invoke ${typed.name}, so /${typed.name} was sent as plain text`;
  const fix = "ask for it in words, or remove `user-invocable: false`";
  return [{ severity: "warning", code: "not-for-user", file: typed.file.path, cause, fix }];
}

// The frontmatter fields that the specification, Claude Code and petite know.
import { nearNames } from "@petite/runtime";

export const SPEC_FIELDS = [
  "name",
  "description",
  "license",
  "compatibility",
  "metadata",
  "allowed-tools",
];

/** Claude Code's additions that petite follows. */
const SHARED_FIELDS = [
  "argument-hint",
  "arguments",
  "context",
  "disable-model-invocation",
  "disallowed-tools",
  "user-invocable",
  "when_to_use",
];

export const CLAUDE_ONLY_FIELDS = [
  "agent",
  "background",
  "effort",
  "hooks",
  "model",
  "paths",
  "shell",
];

export const CLAUDE_FIELDS = [...SPEC_FIELDS, ...SHARED_FIELDS, ...CLAUDE_ONLY_FIELDS];
export const PETITE_FIELDS = [...SPEC_FIELDS, ...SHARED_FIELDS, "priority", "form_title"];

/** What to do with a field that is not one of `known`. */
export function fixForField(key: string, known: string[]): string {
  const [near] = nearNames(key, known);
  return near ? `did you mean ${near}?` : "move it under `metadata:`, or remove it";
}

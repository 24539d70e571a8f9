// Splits a skill file into its YAML frontmatter and its body.
import { FAILSAFE_SCHEMA, load, YAMLException } from "js-yaml";
import type { Problem, SkillDocument } from "./skill";

export function parseFrontmatter(text: string): SkillDocument | Problem {
  const lines = text.split("\n").map((line) => line.trimEnd());
  const open = lines.findIndex((line) => line !== "");
  if (lines[open] !== "---") {
    const fix = "start it with a --- line, a name and a description, and another --- line";
    return { line: 1, cause: "the file has no frontmatter", fix };
  }
  const close = lines.indexOf("---", open + 1);
  if (close === -1) {
    const fix = "add a --- line between the last field and the body";
    return { line: open + 1, cause: "the frontmatter is never closed", fix };
  }

  const yaml = lines.slice(0, close).join("\n");
  const body = text.split("\n").slice(close + 1);
  try {
    // The failsafe schema has no numbers, dates or booleans, so `1.10` stays "1.10".
    const fields = load(yaml, { schema: FAILSAFE_SCHEMA });
    return { yaml, fields: Object(fields), body: body.join("\n").trim() };
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    return explain(error, lines.slice(0, close));
  }
}

function explain({ reason, mark }: YAMLException, lines: string[]): Problem {
  const line = Math.min((mark?.line ?? 0) + 1, lines.length);
  const [, key] = /^([\w-]+): +[^"' ].*:(?: |$)/.exec(lines[line - 1] ?? "") ?? [];
  if (key) {
    const cause = `the ${key} contains ": ", which YAML reads as a new key`;
    return { line, cause, fix: `put the ${key} in quotes` };
  }
  const fix = "write each field once, as `key: value`, and put a value with punctuation in quotes";
  return { line, cause: `the frontmatter is not valid YAML (${reason})`, fix };
}

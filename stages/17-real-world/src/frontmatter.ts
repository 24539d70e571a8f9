// Splits a skill file into its frontmatter and its body, however the two were typed.
import type { Problem, SkillDocument } from "@petite/stage-08/skill";
import type { Repaired } from "./repair";
import type { Parsed } from "./yaml";

const MOST_BYTES = 64 * 1024;

/** `---`, or what a slip or a word processor makes of it. */
const OPENING = /^[^\S\n]*(?:-{3,}|[—–]-*)[^\S\n]*$/m;
const CLOSING = /\n(?:-{3,}|[—–]-*|\.\.\.)[^\S\n]*(?=\n|$)/;
const INDENTED_CLOSING = /\n[^\S\n]+---[^\S\n]*(?=\n|$)/;
/** Comments, a title, or the code fence that a chat put around the whole file. */
const PREAMBLE = /<!--.*?(?:-->|$)|(?:#|\/\/|```)[^\n]*/gs;

export interface Reading extends SkillDocument {
  /** One for each place where petite had to choose a reading. */
  warnings: Problem[];
}

export interface Readers {
  /** The quick way. It gives up on all that is not plainly `key: value`. */
  plain(yaml: string): Record<string, string> | undefined;
  repair(yaml: string): Repaired;
  parse(yaml: string): Parsed | Problem;
}

export function parseFrontmatter(text: string, readers: Readers): Reading | Problem {
  const halves = split(text);
  if ("cause" in halves) return halves;
  const { body, warnings } = halves;
  const fields = readers.plain(halves.yaml);
  if (fields) return { yaml: halves.yaml, fields, body, warnings };

  const { yaml, repairs } = readers.repair(halves.yaml);
  const parsed = readers.parse(yaml);
  if ("cause" in parsed) return parsed;
  return { yaml, fields: parsed.fields, body, warnings: [...warnings, ...repairs] };
}

function split(text: string): Omit<Reading, "fields"> | Problem {
  const open = OPENING.exec(text);
  const preamble = text.slice(0, open?.index);
  const rest = text.slice(preamble.length + (open?.[0].length ?? 0));
  if (!open || (preamble.trim() && !isFrontmatterAfter(preamble, rest))) {
    const fix = "start it with a --- line, a name and a description, and another --- line";
    return { line: 1, cause: "the file has no frontmatter", fix };
  }
  const line = preamble.split("\n").length;
  const close = CLOSING.exec(rest) ?? INDENTED_CLOSING.exec(rest);
  if (!close) {
    const fix = "add a --- line between the last field and the body";
    return { line, cause: "the frontmatter is never closed", fix };
  }
  const fields = rest.slice(0, close.index);
  if (isOversized(fields)) {
    return { line, cause: "the frontmatter is larger than 64 KiB", fix: "move text to the body" };
  }
  const cause = "the text before the frontmatter is ignored";
  return {
    yaml: `${"\n".repeat(line - 1)}---${fields}`,
    body: rest.slice(close.index + close[0].length).trim(),
    warnings: preamble.trim() ? [{ line: 1, cause, fix: "make --- the first line" }] : [],
  };
}

/** Under a title, `---` is more often a rule across the page. A field has to follow it. */
function isFrontmatterAfter(preamble: string, rest: string): boolean {
  return !preamble.replace(PREAMBLE, "").trim() && /^\s*(?:name|description) *:/i.test(rest);
}

/** A character takes three bytes at most, so short text need not be measured. */
function isOversized(text: string): boolean {
  return text.length * 3 > MOST_BYTES && new TextEncoder().encode(text).length > MOST_BYTES + 1;
}

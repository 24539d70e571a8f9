// Reads a file of `.claude/commands`. It needs no frontmatter, and no description.
import type { Problem } from "../skill";
import { parseFrontmatter, type Reading } from "./parse";

const MAX_DESCRIPTION_LENGTH = 250;

/** Where no description is given, the first line of the text stands in for it. */
export function parseCommand(text: string): Reading | Problem {
  const parsed = parseFrontmatter(text);
  if ("cause" in parsed && parsed.code !== "no-frontmatter") return parsed;
  const reading: Reading =
    "cause" in parsed ? { yaml: "", fields: {}, body: text.trim(), warnings: [] } : parsed;
  const [firstLine = ""] = reading.body.replace(/^[#\s]+/, "").split("\n", 1);
  const start = firstLine.slice(0, MAX_DESCRIPTION_LENGTH).replace(/[\ud800-\udbff]$/, "");
  reading.fields.description ||= start;
  return reading;
}

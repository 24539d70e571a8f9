// All that a scan keeps of a skill file, and that as one line of text for a cache.
import type { Problem, Skill } from "../skill";

export interface Summary {
  name: string;
  fields: Skill["fields"];
  keywords: string;
  warnings?: Problem[];
}

/**
 * JSON, unless the skill has just a sound name and a description. Most do, and cutting those from
 * the line is several times quicker than parsing. Either way the line is a copy, which frees the
 * body: V8 keeps a whole string alive for any piece that was cut from it.
 */
export function packSummary(summary: Summary | Problem): string {
  if ("cause" in summary) return JSON.stringify(summary);
  const { name, fields, keywords, warnings } = summary;
  const isPlain = !warnings && fields.name === name && Object.keys(fields).length === 2;
  const description = String(fields.description);
  if (isPlain && !description.includes("\0")) return ["", name, keywords, description].join("\t");
  return [JSON.stringify({ name, fields, warnings }), keywords].join("\t");
}

export function unpackSummary(line: string): Summary | Problem {
  const first = line.indexOf("\t");
  if (first === -1) return JSON.parse(line);
  if (first > 0) return { ...JSON.parse(line.slice(0, first)), keywords: line.slice(first + 1) };
  const second = line.indexOf("\t", 1);
  const third = line.indexOf("\t", second + 1);
  const name = line.slice(1, second);
  const fields = { name, description: line.slice(third + 1) };
  return { name, fields, keywords: line.slice(second + 1, third) };
}

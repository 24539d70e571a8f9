// How these commands print. Text from a skill is a stranger's, and a terminal must not obey it.
import { printable } from "@petite/runtime";

export interface Format {
  json?: boolean;
}

/** JSON leaves some control characters as they are. Escaped, they are the same data. */
export function printJson(value: object): void {
  const text = JSON.stringify(value, null, 2).replace(
    /[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  process.stdout.write(`${text}\n`);
}

export function oneLine(text: string): string {
  return printable(text).replace(/\s+/g, " ").trim();
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** The first few of a list that may be long. */
export function someOf(items: readonly string[], most = 5): string {
  const rest = items.length > most ? ` and ${items.length - most} more` : "";
  return items.slice(0, most).join(", ") + rest;
}

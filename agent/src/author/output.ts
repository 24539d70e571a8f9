// How these commands print. Text from a skill is a stranger's, and a terminal must not obey it.
import { printable } from "@petite/runtime";
import { printJson } from "../cli/json";

export interface Format {
  json?: boolean;
}

export function printReport(value: object): void {
  printJson(value, 2);
}

export function oneLine(text: string): string {
  return printable(text).replace(/\s+/g, " ").trim();
}

/** The first few of a list that may be long. */
export function someOf(items: readonly string[], most = 5): string {
  const rest = items.length > most ? ` and ${items.length - most} more` : "";
  return items.slice(0, most).join(", ") + rest;
}

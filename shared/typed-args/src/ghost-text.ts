// The dimmed hint that follows a command's name on the input line.
import type { TypedCommand } from "./types.ts";

/** The hint, if the line is exactly `/name` or `/skill:name` with at most one space after it. */
export function ghostText(name: string, command: TypedCommand, line: string): string | undefined {
  const typed = line.replace(/ $/, "");
  if (typed !== `/${name}` && typed !== `/skill:${name}`) return undefined;
  const { ghostText: hint } = command;
  const text = typeof hint === "function" ? hint(name) : hint;
  // A line break or an escape code would spill out of the input line.
  return text?.replace(/[\s\p{Cc}]+/gu, " ").trim() || undefined;
}

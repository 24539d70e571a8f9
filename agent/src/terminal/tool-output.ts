// Chooses the lines of a tool's output that are worth the room.
import { stripVTControlCharacters } from "node:util";
import { counted } from "@petite/runtime";

const PREVIEW_LINES = 3;
const FAILURE_LINES = 20;

/** As a terminal would leave them: with no colours, and only the last state of a progress bar. */
export function outputLines(text: string): string[] {
  return stripVTControlCharacters(text)
    .trimEnd()
    .split("\n")
    .map((line) => line.trimEnd())
    .map((line) => line.slice(line.lastIndexOf("\r") + 1));
}

/** The start of a file or a search says most, and the end of a command's output. */
export function previewOf(text: string, side: "start" | "end"): string[] {
  const lines = outputLines(text);
  const rest = lines.length - PREVIEW_LINES;
  if (rest <= 1) return lines;
  return side === "start"
    ? [...lines.slice(0, PREVIEW_LINES), `… ${rest} more lines`]
    : [`… ${rest} earlier lines`, ...lines.slice(rest)];
}

/** The first line, which says what went wrong, and the last ones, which say why. */
export function failureOf(text: string): string[] {
  const [cause = "", ...lines] = outputLines(text);
  const rest = lines.length - FAILURE_LINES;
  const gap = rest > 0 ? [`… ${counted(rest, "earlier line")}`] : [];
  return [cause, ...gap, ...lines.slice(-FAILURE_LINES)];
}

// One failed check in full: what the agent was given, what it did, and the likely cause.
import type { Finding } from "@petite/harness";
import { decodeText, printable } from "@petite/runtime";
import { colour, indent } from "../terminal";
import { wrap } from "../wrap";

const MAX_FILES = 6;
const MAX_LINES = 24;
const MAX_WIDTH = 160;

/** `brief` leaves out the files, so that the rest fits on one screen. */
export function formatFailure({ scene, expected, actual, cause }: Finding, brief = false): string {
  const [claim = "", ...wanted] = expected.split("\n");
  return [
    ...(brief ? [] : formatFiles(scene.files)),
    ...scene.prompts.map((prompt) => section("Prompt", prompt)),
    section(`Expected ${claim}`, wanted.join("\n")),
    actual.text ? section(`Actual: ${actual.label}`, actual.text) : section("Actual: nothing", ""),
    wrap(`${colour.bold("Likely cause:")} `, colour.yellow(cause), 16),
  ].join(brief ? "\n" : "\n\n");
}

function formatFiles(files: Finding["scene"]["files"]): string[] {
  const entries = Object.entries(files);
  const shown = entries.slice(0, MAX_FILES).map(([path, content]) => {
    const text = typeof content === "string" ? content.trimEnd() : decodeText(content).trimEnd();
    return section(`File ${path}`, text);
  });
  const others = entries.slice(MAX_FILES).map(([path]) => path);
  return others.length > 0 ? [...shown, section("More files", others.join("\n"))] : shown;
}

function section(heading: string, text: string): string {
  if (!text) return colour.bold(heading);
  const lines = printable(text)
    .split("\n")
    .map((line) =>
      [...line].length > MAX_WIDTH ? `${[...line].slice(0, MAX_WIDTH).join("")}…` : line,
    );
  const hidden = lines.splice(MAX_LINES).length;
  if (hidden > 0) lines.push(`… and ${hidden} more lines`);
  return `${colour.bold(heading)}\n${indent(lines.join("\n"), `  ${colour.dim("│")} `)}`;
}

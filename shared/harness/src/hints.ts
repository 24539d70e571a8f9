// A check's three hints. The last is quoted from the solution, so it cannot fall out of date.
import type { Check, Finding, Lines } from "./check";

export interface Hint {
  label: string;
  text: string;
}

/** `sourceOf` reads the stage's solution. With a finding, the lines are those of the failed claim. */
export function hintsFor(
  { hints }: Check,
  sourceOf: (file: string) => string | undefined,
  finding?: Finding,
): Hint[] {
  const places = [finding?.lines ?? hints.lines].flat();
  const files = [...new Set(places.map(({ file }) => file))].join(" and ");
  const quotes = places.map((lines) => quoteLines(lines, sourceOf(lines.file)));
  return [
    { label: "A nudge", text: hints.nudge },
    { label: "The approach", text: hints.approach },
    { label: `The lines, from the solution's ${files}`, text: quotes.join("\n\n") },
  ];
}

function quoteLines(lines: Lines, source: string | undefined): string {
  if (source === undefined) throw new Error(`a hint quotes ${lines.file}, which is not there`);
  if ("names" in lines) return lines.names.map((name) => declarationOf(name, source)).join("\n\n");
  const start = source.indexOf(lines.from);
  const end = source.indexOf(lines.to, start);
  if (start === -1 || end === -1) {
    throw new Error(`a hint quotes "${lines.from}" to "${lines.to}", which ${lines.file} lacks`);
  }
  const lineEnd = `${source}\n`.indexOf("\n", end + lines.to.length);
  return source.slice(source.lastIndexOf("\n", start) + 1, lineEnd);
}

/** A top-level declaration with its comment. In formatted code, it ends at the left margin. */
function declarationOf(name: string, source: string): string {
  const lines = source.split("\n");
  const opening = new RegExp(
    `^(export )?(async )?(function\\*?|const|class|interface|type) ${name}\\b`,
  );
  const start = lines.findIndex((line) => opening.test(line));
  if (start === -1) throw new Error(`a hint quotes ${name}, which the solution does not declare`);
  const isAtMargin = (at: number): boolean => /^[^\s)\]}]/.test(lines[at] ?? "the end");
  let [from, to] = [start, start + 1];
  while (/^(\/\*| \*|\/\/)/.test(lines[from - 1] ?? "")) from--;
  while (!isAtMargin(to)) to++;
  return lines.slice(from, to).join("\n").trimEnd();
}

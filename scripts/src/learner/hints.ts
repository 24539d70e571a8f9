// A check's three hints. The last is quoted from the solution, so it cannot fall out of date.
import type { CheckOfStage } from "../course/checks";
import { snapshotOf } from "../course/snapshot";

export interface Hint {
  label: string;
  text: string;
}

export function hintsOf({ hints, stage }: CheckOfStage): Hint[] {
  const { file, names } = hints.lines;
  const source = snapshotOf(stage).get(file)?.text ?? "";
  return [
    { label: "A nudge", text: hints.nudge },
    { label: "The approach", text: hints.approach },
    {
      label: `The lines, from the solution's ${file}`,
      text: names.map((name) => declarationOf(name, source)).join("\n\n"),
    },
  ];
}

/** A top-level declaration with its comment. In formatted code, it ends at the left margin. */
export function declarationOf(name: string, source: string): string {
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

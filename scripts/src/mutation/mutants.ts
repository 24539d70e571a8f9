// Has Stryker put mutants into a stage's solution, each behind a switch.
import { Instrumenter } from "@stryker-mutator/instrumenter";
import { diffLines } from "diff";
import { type Snapshot, snapshotOf } from "../course/snapshot";
import { type Stage, stageBefore } from "../course/stages";

export interface Mutant {
  id: string;
  file: string;
  line: number;
  original: string;
  replacement: string;
}

type Logger = ConstructorParameters<typeof Instrumenter>[0];

/** Only the lines that the stage adds are mutated, so each line of the course counts once. */
export async function instrument(stage: Stage): Promise<{ snapshot: Snapshot; mutants: Mutant[] }> {
  const solution = snapshotOf(stage);
  const previous = stageBefore(stage);
  const before = previous && snapshotOf(previous);
  const sources = [...solution]
    .filter(([name, { text }]) => name.startsWith("src/") && text !== before?.get(name)?.text)
    .map(([name, { text }]) => ({ name, content: text, mutate: true }));

  const silent = { debug() {}, info() {}, isDebugEnabled: () => false } as unknown as Logger;
  const options = { plugins: null, excludedMutations: [], ignorers: [] };
  const result = await new Instrumenter(silent).instrument(sources, options);

  const snapshot = new Map(solution);
  for (const { name, content } of result.files) {
    snapshot.set(name, { text: content, executable: false });
  }
  const mutants = sources.flatMap(({ name: file, content }) => {
    const added = addedLines(before?.get(file)?.text ?? "", content);
    const lines = content.split("\n");
    return result.mutants
      .filter(({ fileName }) => fileName === file)
      .filter(({ location: { start, end } }) => added.some((n) => n >= start.line && n <= end.line))
      .map(({ id, replacement, location: { start, end } }) => {
        const last = end.line === start.line ? end.column : undefined;
        const original = lines[start.line]?.slice(start.column, last) ?? "";
        return { id, file, line: start.line + 1, original, replacement };
      });
  });
  return { snapshot, mutants };
}

/** Counted from 0, as Stryker counts them. */
function addedLines(before: string, after: string): number[] {
  return diffLines(before, after)
    .filter(({ removed }) => !removed)
    .flatMap(({ added, count }) => Array<boolean>(count).fill(added))
    .flatMap((added, line) => (added ? [line] : []));
}

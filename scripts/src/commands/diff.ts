// `diff`: what changed between two stages, or between the workspace and a stage.
import { counted } from "@petite/runtime";
import { diffSnapshots, type FileDiff, formatDiff } from "../course/diff";
import { filesAddedAt, programBefore } from "../course/exercise";
import { WORKSPACE } from "../course/places";
import { readProgram, type Snapshot, snapshotOf } from "../course/snapshot";
import { findStage, listStages } from "../course/stages";
import { readProgress, requireWorkspace } from "../learner/progress";
import { colour, note, say } from "../terminal";

export function diff(from: string, to: string | undefined, options: { stat?: boolean }): void {
  const [before, after] = to === undefined ? impliedPair(from) : [named(from), named(to)];
  if (from === "mine") dropOtherSamples(before, after);
  if (to === "mine") dropOtherSamples(after, before);
  const files = diffSnapshots(before, after);
  if (files.length === 0) note("there is no difference");
  else say(...(options.stat ? formatStat(files) : files.flatMap(formatColoured)));
}

/** `diff 12` is what stage 12 adds. `diff mine` is what the workspace's stage still asks for. */
function impliedPair(name: string): [Snapshot, Snapshot] {
  if (name === "mine") return [named(name), snapshotOf(findStage(readProgress().stage))];
  const stage = findStage(name);
  return [programBefore(stage), snapshotOf(stage)];
}

function named(name: string): Snapshot {
  if (name !== "mine") return snapshotOf(findStage(name));
  requireWorkspace();
  return readProgram(WORKSPACE);
}

/** A workspace gathers the samples of every stage, and those are not the learner's work. */
function dropOtherSamples(mine: Snapshot, other: Snapshot): void {
  for (const [path, { text }] of listStages().flatMap((stage) => [...filesAddedAt(stage)])) {
    if (!other.has(path) && mine.get(path)?.text === text) mine.delete(path);
  }
}

function formatColoured(file: FileDiff): string[] {
  const styles: Record<string, (line: string) => string> = {
    "+": colour.green,
    "-": colour.red,
    "@": colour.cyan,
  };
  return formatDiff(file).map((line, index) => {
    const style = index < 2 ? colour.bold : styles[line.charAt(0)];
    return style?.(line) ?? line;
  });
}

function formatStat(files: FileDiff[]): string[] {
  const width = Math.max(...files.map(({ path }) => path.length));
  const counts = (some: FileDiff[]): string => {
    const sum = (key: "added" | "removed"): number => some.reduce((n, file) => n + file[key], 0);
    return `${colour.green(`+${sum("added")}`)} ${colour.red(`-${sum("removed")}`)}`;
  };
  return [
    ...files.map((file) => `${file.path.padEnd(width)}  ${counts([file])}`),
    `${counted(files.length, "file")}, ${counts(files)}`,
  ];
}

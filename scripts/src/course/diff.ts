// What differs between two snapshots. Nothing here needs Node, so the website shows the same diffs.
import { type StructuredPatchHunk, structuredPatch } from "diff";
import type { Snapshot } from "./snapshot";

export interface FileDiff {
  path: string;
  status: "added" | "changed" | "removed";
  added: number;
  removed: number;
  /** Each line of a hunk starts with `+`, `-`, a space, or the `\` of "No newline". */
  hunks: StructuredPatchHunk[];
}

export function diffSnapshots(before: Snapshot, after: Snapshot): FileDiff[] {
  const paths = [...new Set([...before.keys(), ...after.keys()])].sort();
  return paths.flatMap((path) => {
    const [old, current] = [before.get(path)?.text, after.get(path)?.text];
    if (old === current) return [];
    const { hunks } = structuredPatch(path, path, old ?? "", current ?? "", "", "", { context: 3 });
    const count = (sign: string): number =>
      hunks.flatMap((hunk) => hunk.lines).filter((line) => line.startsWith(sign)).length;
    const status = old === undefined ? "added" : current === undefined ? "removed" : "changed";
    return { path, status, added: count("+"), removed: count("-"), hunks };
  });
}

/** A unified diff, which `git apply` and `patch -p1` accept. */
export function formatDiff({ path, status, hunks }: FileDiff): string[] {
  return [
    `--- ${status === "added" ? "/dev/null" : `a/${path}`}`,
    `+++ ${status === "removed" ? "/dev/null" : `b/${path}`}`,
    ...hunks.flatMap((hunk) => [hunkHeader(hunk), ...hunk.lines]),
  ];
}

export function hunkHeader({
  oldStart,
  oldLines,
  newStart,
  newLines,
}: StructuredPatchHunk): string {
  // An empty range is named by the line before it.
  const range = (start: number, lines: number): string => `${lines ? start : start - 1},${lines}`;
  return `@@ -${range(oldStart, oldLines)} +${range(newStart, newLines)} @@`;
}

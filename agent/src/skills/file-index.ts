// What one scan read of each file and folder, beside their stamps, for the next scan to reuse.
import type { Cache } from "@petite/skills";
import { CONFIRMED, confirmStamps, STAMP_LENGTH, settledStampOf, TAKEN_BY_SCAN } from "./stamps";

/** Flat lists take far less time and memory than an object for each file would. */
export interface FileIndex {
  paths: string[];
  /** End to end, in the order of the paths. */
  stamps: Float64Array;
  /** A stored index decodes them only when asked, so that the stamps' check can start first. */
  values(): string[];
}

export const EMPTY_INDEX: FileIndex = { paths: [], stamps: new Float64Array(), values: () => [] };

/** Runs a scan on top of an index. The same index comes back if nothing has changed. */
export function scanWith<Result>(
  old: FileIndex,
  projectDir: string,
  scan: (cache: Cache) => Result,
): { result: Result; index: FileIndex } {
  const [now, base] = [Date.now(), `${projectDir}/`];
  const states = confirmStamps(base, old.paths, old.stamps);
  const oldValues = old.values();
  const find = finderIn(old.paths);
  /** For each thing that the scan asked about: its place in the old index, or its new entry. */
  const entries: (number | Entry)[] = [];

  const result = scan((path, read) => {
    const at = find(path);
    if (states[at] !== CONFIRMED) {
      states[at] = TAKEN_BY_SCAN;
      // The stamp is taken before the read, so a change between the two is seen next time.
      const stamp = settledStampOf(path[0] === "/" ? path : base + path, now);
      if (!stamp?.every((number, n) => number === old.stamps[at * STAMP_LENGTH + n])) {
        const value = read();
        if (stamp) entries.push({ path, stamp, value });
        return value;
      }
    }
    entries.push(at);
    return oldValues[at] ?? "";
  });

  const isSame = entries.length === old.paths.length && entries.every((entry, at) => entry === at);
  return { result, index: isSame ? old : indexOf(entries, old) };
}

interface Entry {
  path: string;
  stamp: number[];
  value: string;
}

/** Scans go in the same order each time, so the path asked for is nearly always the next one. */
function finderIn(paths: string[]): (path: string) => number {
  let next = 0;
  let positions: Map<string, number> | undefined;
  return (path) => {
    if (paths[next] === path) return next++;
    positions ??= new Map(paths.map((known, at) => [known, at]));
    const at = positions.get(path) ?? -1;
    if (at !== -1) next = at + 1;
    return at;
  };
}

function indexOf(entries: (number | Entry)[], old: FileIndex): FileIndex {
  const oldValues = old.values();
  const stamps = new Float64Array(entries.length * STAMP_LENGTH);
  const [paths, values]: [string[], string[]] = [[], []];
  entries.forEach((entry, at) => {
    const isOld = typeof entry === "number";
    paths.push(isOld ? (old.paths[entry] ?? "") : entry.path);
    values.push(isOld ? (oldValues[entry] ?? "") : entry.value);
    for (let n = 0; n < STAMP_LENGTH; n++) {
      const number = isOld ? old.stamps[entry * STAMP_LENGTH + n] : entry.stamp[n];
      stamps[at * STAMP_LENGTH + n] = number ?? 0;
    }
  });
  return { paths, stamps, values: () => values };
}

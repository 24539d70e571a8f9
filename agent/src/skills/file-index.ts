// What one scan read of each file and folder, beside their stamps, for the next scan to reuse.
import { stampOf } from "@petite/launcher";
import type { Cache } from "@petite/skills";

/** File times can be this coarse, so a file that is any younger could change again unnoticed. */
export const SETTLING_MS = 2000;
const STAMP_LENGTH = 4;

/** Flat lists take far less time and memory than an object for each file would. */
export interface FileIndex {
  paths: string[];
  /** End to end, in the order of the paths. */
  stamps: Float64Array;
  values: string[];
  /** What the walk gave, from the listings of the first `folders` paths. */
  walk?: { key: string; folders: number; value: string };
}

export const EMPTY_INDEX: FileIndex = { paths: [], stamps: new Float64Array(), values: [] };

interface Entry {
  path: string;
  stamp: number[];
  value: string;
}

/** Runs a scan on top of an index. If that is out of date, `update` makes the new one. */
export function scanWith<Result>(
  old: FileIndex,
  projectDir: string,
  scan: (cache: Cache) => Result,
): { result: Result; update?: () => FileIndex } {
  const now = Date.now();
  // The system resolves a path step by step, so a shorter one is quicker to check.
  const base = projectDir === process.cwd() ? "" : `${projectDir}/`;
  const stampAt = (path: string): number[] | undefined =>
    stampOf(path[0] === "/" ? path : base + path);
  /** For each thing that the scan asked about: its place in the old index, or its new entry. */
  const entries: (number | Entry)[] = [];
  let find = finderIn(old.paths, 0);
  let isComplete = true;
  let isWalkSame = !old.walk;
  let walk = (): FileIndex["walk"] => undefined;
  /** The old paths before this one are known to be unchanged. */
  let checked = 0;

  const isUnchanged = (at: number): boolean =>
    at < checked || isSameStamp(stampAt(old.paths[at] ?? ""), old.stamps, at);

  const cache: Cache = (path, read, prefix = "") => {
    const at = find(path);
    const known = old.values[at];
    if (known?.startsWith(prefix) && isUnchanged(at)) {
      entries.push(at);
      return known;
    }
    // The stamp is taken before the read, so a change between the two is seen next time.
    const stamp = stampAt(path);
    const value = read();
    if (stamp && Number(stamp[0]) < now - SETTLING_MS) entries.push({ path, stamp, value });
    else isComplete = false;
    return value;
  };

  cache.walk = (key, walkAgain) => {
    if (old.walk?.key === key) {
      while (checked < old.walk.folders && isUnchanged(checked)) checked++;
      if (checked === old.walk.folders) {
        for (let at = 0; at < checked; at++) entries.push(at);
        find = finderIn(old.paths, checked);
        [isWalkSame, walk] = [true, () => old.walk];
        return old.walk.value;
      }
    }
    const [text, folders] = [walkAgain(), entries.length];
    if (text && isComplete) [isWalkSame, walk] = [false, () => ({ key, folders, value: text() })];
    return undefined;
  };

  const result = scan(cache);
  const isSame =
    isWalkSame && entries.length === old.paths.length && entries.every((entry, at) => entry === at);
  if (isSame) return { result };
  return { result, update: () => ({ ...indexOf(entries, old), walk: walk() }) };
}

function isSameStamp(stamp: number[] | undefined, stamps: Float64Array, at: number): boolean {
  for (let n = 0; n < STAMP_LENGTH; n++) {
    if (stamp?.[n] !== stamps[at * STAMP_LENGTH + n]) return false;
  }
  return true;
}

/** Scans go in the same order each time, so the path asked for is nearly always the next one. */
function finderIn(paths: string[], start: number): (path: string) => number {
  let next = start;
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
  const stamps = new Float64Array(entries.length * STAMP_LENGTH);
  const [paths, values]: [string[], string[]] = [[], []];
  entries.forEach((entry, at) => {
    const isOld = typeof entry === "number";
    paths.push(isOld ? (old.paths[entry] ?? "") : entry.path);
    values.push(isOld ? (old.values[entry] ?? "") : entry.value);
    for (let n = 0; n < STAMP_LENGTH; n++) {
      const number = isOld ? old.stamps[entry * STAMP_LENGTH + n] : entry.stamp[n];
      stamps[at * STAMP_LENGTH + n] = number ?? 0;
    }
  });
  return { paths, stamps, values };
}

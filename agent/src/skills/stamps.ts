// How some files and folders stood at one moment, so that any later change can be told.
import { statSync } from "node:fs";

/** File times can be this coarse, so a file that is any younger could change again unnoticed. */
export const SETTLING_MS = 2000;
const STAMP_LENGTH = 4;

export interface Stamps {
  paths: string[];
  /** The stamps of all the paths, end to end: one list takes far less memory than many. */
  numbers: number[];
}

export function addStamp({ paths, numbers }: Stamps, path: string): void {
  paths.push(path);
  numbers.push(...stampOf(path));
}

export function areUnchanged({ paths, numbers }: Stamps): boolean {
  return paths.every((path, index) =>
    stampOf(path).every((number, at) => number === numbers[index * STAMP_LENGTH + at]),
  );
}

/** Whether every change after `time` is sure to show. */
export function wereSettledAt(time: number, { numbers }: Stamps): boolean {
  return numbers.every((number, at) => at % STAMP_LENGTH > 0 || number < time - SETTLING_MS);
}

/** The system sets `ctime` at every change, and no program can set it back. */
function stampOf(path: string): number[] {
  try {
    const { ctimeMs, mtimeMs, ino, size } = statSync(path);
    return [ctimeMs, mtimeMs, ino, size];
  } catch (error) {
    return [0, 0, 0, (error as NodeJS.ErrnoException).errno ?? 0];
  }
}

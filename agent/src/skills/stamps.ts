// A file's stamp: a few numbers, one of which changes whenever the file does.
import { statSync } from "node:fs";

/** File times can be this coarse, so a file that is any younger could change again unnoticed. */
export const SETTLING_MS = 2000;
export const STAMP_LENGTH = 4;

/** The system sets `ctime` at every change, and no program can set it back. */
export type Stamp = [ctimeMs: number, mtimeMs: number, inode: number, size: number];

/** Undefined for a file that is missing, or too young for its stamp to be relied on. */
export function stampOf(path: string, now: number): Stamp | undefined {
  try {
    const { ctimeMs, mtimeMs, ino, size } = statSync(path);
    return ctimeMs < now - SETTLING_MS ? [ctimeMs, mtimeMs, ino, size] : undefined;
  } catch {
    return undefined;
  }
}

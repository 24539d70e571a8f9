// Questions about a path whose links have been followed.
import { statSync } from "node:fs";
import { basename, relative, sep } from "node:path";

export function isInside(folder: string, path: string): boolean {
  return relative(folder, path).split(sep)[0] !== "..";
}

export function isEnvFile(path: string): boolean {
  const name = basename(path);
  return /^\.env(?:rc$|\.|$)/i.test(name) && !/\.(?:example|sample|template|dist)$/i.test(name);
}

/** True however the one file is reached: by a link of either kind, or in another letter case. */
export function isSameFile(one: string, other: string): boolean {
  try {
    const [a, b] = [statSync(one, { bigint: true }), statSync(other, { bigint: true })];
    return a.ino === b.ino && a.dev === b.dev;
  } catch {
    return false;
  }
}

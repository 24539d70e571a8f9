// Keeps the result of a large scan between runs. Asking whether a file has changed is much quicker
// than reading it, and if any has, the whole scan is done again.
import { statSync } from "node:fs";
import { programMemo } from "@petite/launcher";
import type { Diagnostic } from "@petite/runtime";
import type { LoadResult, Skill } from "@petite/stage-08/skill";
import { findSkills, parse } from "@petite/stage-17/agent";
import { type Places, skillsFolders } from "@petite/stage-17/discover";
import { reader } from "@petite/stage-17/load";

const FEWEST_SKILLS = 500;
/** File times can be this coarse, so a file that is any younger could change again unnoticed. */
export const SETTLING_MS = 2000;
/** Any error but that of a dead link may be gone next time, with no file having changed. */
const PASSING_ERROR = /\(E(?!NOENT|LOOP)[A-Z]+\)$/;

/** The system sets `changed`, and no program can set it back. An error's number is negative. */
type Stamp = [changed: number, modified: number, inode: number, size: number] | [error: number];
type Entry = [
  name: string,
  description: string,
  fields: Skill["fields"],
  path: string,
  expectedName: string,
];

interface Index {
  /** Every file and folder that the scan looked at, as it was just before. */
  looks: [path: string, stamp: Stamp][];
  entries: Entry[];
  diagnostics: Diagnostic[];
}

/** Always the same as stage 17's `findSkills`. */
export function currentSkills(places: Places, memo = programMemo()): LoadResult {
  if (!memo) return findSkills(places);
  const folders = skillsFolders(places);
  const key = JSON.stringify([places.projectDir, folders]);
  const index = memo.recall(key) as Index | undefined;
  if (index?.looks.every(isUnchanged)) return restore(index, places);

  const settled = Date.now() - SETTLING_MS;
  const looks: Index["looks"] = [];
  const found = findSkills(places, folders, (path) => looks.push([path, stampOf(path)]));
  const { skills, diagnostics } = found;
  const isWorthKeeping =
    skills.length >= FEWEST_SKILLS &&
    looks.every(([, [changed]]) => changed < settled) &&
    !diagnostics.some(({ cause }) => PASSING_ERROR.test(cause));
  if (isWorthKeeping) memo.keep(key, { looks, entries: skills.map(entryOf), diagnostics });
  return found;
}

function stampOf(path: string): Stamp {
  try {
    const { ctimeMs, mtimeMs, ino, size } = statSync(path);
    return [ctimeMs, mtimeMs, ino, size];
  } catch (error) {
    return [(error as NodeJS.ErrnoException).errno ?? 0];
  }
}

function isUnchanged([path, before]: Index["looks"][number]): boolean {
  return stampOf(path).every((value, at) => value === before[at]);
}

function entryOf({ name, description, fields, file }: Skill): Entry {
  return [name, description, fields, file.path, file.expectedName];
}

function restore({ entries, diagnostics }: Index, { projectDir }: Places): LoadResult {
  const skills = entries.map(([name, description, fields, path, expectedName]): Skill => {
    const file = { projectDir, path, expectedName };
    return { name, description, fields, file, read: reader(file, parse) };
  });
  return { skills, diagnostics };
}

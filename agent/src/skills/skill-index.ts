// Keeps the result of a large scan between runs. Asking whether a file has changed is much quicker
// than reading it, and if any has, the whole scan is done again.
import { programMemo } from "@petite/launcher";
import type { Diagnostic } from "@petite/runtime";
import type { LoadResult, Skill } from "@petite/stage-08/skill";
import { findSkills, parse } from "@petite/stage-17/agent";
import { type Places, skillsFolders } from "@petite/stage-17/discover";
import { reader } from "@petite/stage-17/load";
import { addStamp, areUnchanged, type Stamps, wereSettledAt } from "./stamps";

const FEWEST_SKILLS = 500;
/** Any error but that of a dead link may be gone next time, with no file having changed. */
const PASSING_ERROR = /\(E(?!NOENT|LOOP)[A-Z]+\)$/;

/** The description is left out where it is the same as the field's, as it nearly always is. */
type Entry = [
  name: string,
  fields: Skill["fields"],
  path: string,
  expectedName: string,
  description: string | null,
];

/** Always the same as stage 17's `findSkills`. */
export function currentSkills(places: Places, memo = programMemo()): LoadResult {
  if (!memo) return findSkills(places);
  const folders = skillsFolders(places);
  const key = JSON.stringify([places.projectDir, folders]);
  const index = memo.recall(key);
  const known = index && readIndex(index, places);
  if (known) return known;

  const [startedAt, stamps]: [number, Stamps] = [Date.now(), { paths: [], numbers: [] }];
  const found = findSkills(places, folders, (path) => addStamp(stamps, path));
  if (!isWorthKeeping(found) || !wereSettledAt(startedAt, stamps)) return found;
  try {
    memo.keep(key, indexOf(stamps, found));
  } catch (error) {
    // An index too long for a string is one that petite does without.
    if (!(error instanceof RangeError)) throw error;
  }
  return found;
}

function isWorthKeeping({ skills, diagnostics }: LoadResult): boolean {
  return (
    skills.length >= FEWEST_SKILLS && !diagnostics.some(({ cause }) => PASSING_ERROR.test(cause))
  );
}

/** Two lines of JSON: what the scan looked at, and what it found. */
function indexOf(stamps: Stamps, { skills, diagnostics }: LoadResult): Buffer {
  const entries = skills.map(({ name, description, fields, file }): Entry => {
    const own = description === fields.description ? null : description;
    return [name, fields, file.path, file.expectedName, own];
  });
  const lines = [stamps, [entries, diagnostics]];
  return Buffer.concat(lines.map((line) => Buffer.from(`${JSON.stringify(line)}\n`)));
}

function readIndex(index: Buffer, { projectDir }: Places): LoadResult | undefined {
  const end = index.indexOf("\n");
  if (!areUnchanged(JSON.parse(index.toString("utf8", 0, end)))) return undefined;
  const [entries, diagnostics]: [Entry[], Diagnostic[]] = JSON.parse(index.toString("utf8", end));
  const skills = entries.map(([name, fields, path, expectedName, own]): Skill => {
    const file = { projectDir, path, expectedName };
    const description = own ?? String(fields.description);
    return { name, description, fields, file, read: reader(file, parse) };
  });
  return { skills, diagnostics };
}

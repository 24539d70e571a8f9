// Keeps the result of a large scan between runs. Asking whether a file has changed is much quicker
// than reading it, and if any has, the whole scan is done again.
import { programMemo } from "@petite/launcher";
import type { Diagnostic } from "@petite/runtime";
import {
  type FoundSkill,
  type FoundSkills,
  type LoadResult,
  type Places,
  readSkill,
  type Scope,
  type Skill,
  scanSkills,
  skillsFolders,
} from "@petite/skills";
import { findSkills } from "@petite/stage-17/agent";
import { addStamp, areUnchanged, type Stamps, wereSettledAt } from "./stamps";

const FEWEST_SKILLS = 500;

/** The description is left out where it is the same as the field's, as it nearly always is. */
type Entry = [
  name: string,
  fields: Skill["fields"],
  path: string,
  expectedName: string,
  description: string | null,
  scope: Scope,
];

let unsaved: (() => void) | undefined;
process.once("exit", saveSkillIndex);

/** Always the same as stage 17's `findSkills`. */
export function currentSkills(places: Places, memo = programMemo()): FoundSkills {
  if (!memo) return findSkills(places);
  const folders = skillsFolders(places);
  const key = JSON.stringify([places.projectDir, folders]);
  const index = memo.recall(key);
  const known = index && readIndex(index, places);
  if (known) return findSkills(places, known);

  const [startedAt, stamps]: [number, Stamps] = [Date.now(), { paths: [], numbers: [] }];
  const found = scanSkills(places, folders, (path) => addStamp(stamps, path));
  if (!isWorthKeeping(found) || !wereSettledAt(startedAt, stamps)) return findSkills(places, found);
  unsaved = () => memo.keep(key, indexOf(stamps, found));
  return findSkills(places, found);
}

/** Writes the index, if the last scan changed it. Call this once the request has left. */
export function saveSkillIndex(): void {
  try {
    unsaved?.();
  } catch (error) {
    // An index too long for a string is one that petite does without.
    if (!(error instanceof RangeError)) throw error;
  }
  unsaved = undefined;
}

function isWorthKeeping({ skills, diagnostics }: LoadResult): boolean {
  return skills.length >= FEWEST_SKILLS && !diagnostics.some(({ code }) => code === "unreadable");
}

/** Two lines of JSON: what the scan looked at, and what it found. */
function indexOf(stamps: Stamps, { skills, diagnostics }: LoadResult<FoundSkill>): Buffer {
  const entries = skills.map(({ name, description, fields, file, scope }): Entry => {
    const own = description === fields.description ? null : description;
    return [name, fields, file.path, file.expectedName, own, scope];
  });
  const lines = [stamps, [entries, diagnostics]];
  return Buffer.concat(lines.map((line) => Buffer.from(`${JSON.stringify(line)}\n`)));
}

function readIndex(index: Buffer, { projectDir }: Places): LoadResult<FoundSkill> | undefined {
  const end = index.indexOf("\n");
  if (!areUnchanged(JSON.parse(index.toString("utf8", 0, end)))) return undefined;
  const [entries, diagnostics]: [Entry[], Diagnostic[]] = JSON.parse(index.toString("utf8", end));
  const skills = entries.map(([name, fields, path, expectedName, own, scope]): FoundSkill => {
    const file = { projectDir, path, expectedName };
    const description = own ?? String(fields.description);
    return { name, description, fields, file, scope, read: () => readSkill(file) };
  });
  return { skills, diagnostics };
}

// The wrong solutions that a stage keeps in `wrong/`, as patches to its snapshot.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { applyPatch, parsePatch } from "diff";
import { type Snapshot, snapshotOf } from "../course/snapshot";
import type { Stage } from "../course/stages";

export interface Variant {
  name: string;
  /** The patch, with the notes above it. */
  text: string;
  snapshot: Snapshot;
}

export interface WrongSolution extends Variant {
  /** The check that has to fail, and a part of the cause that it has to give. */
  checkId: string;
  cause: string;
}

export function wrongSolutionsOf(stage: Stage): WrongSolution[] {
  return variantsIn(stage, "wrong").map((variant) => {
    const [, checkId, cause] = /^Check: (.+)\nCause: (.+)$/m.exec(variant.text) ?? [];
    if (!checkId || !cause) throw new Error(`${variant.name} has no Check: and Cause: lines`);
    return { ...variant, checkId, cause };
  });
}

/** Solutions that differ from ours, and have to pass all the same. */
export function otherSolutionsOf(stage: Stage): Variant[] {
  return variantsIn(stage, "right");
}

function variantsIn(stage: Stage, folder: string): Variant[] {
  const dir = join(stage.dir, folder);
  const solution = snapshotOf(stage);
  return (existsSync(dir) ? readdirSync(dir) : []).map((name) => {
    const text = readFileSync(join(dir, name), "utf8");
    return { name, text, snapshot: patched(solution, name, text) };
  });
}

function patched(solution: Snapshot, name: string, patchText: string): Snapshot {
  const snapshot = new Map(solution);
  for (const patch of parsePatch(patchText.slice(patchText.indexOf("\n--- a/") + 1))) {
    const path = patch.newFileName?.replace(/^b\//, "") ?? "";
    const text = applyPatch(snapshot.get(path)?.text ?? "", patch);
    if (text === false) throw new Error(`${name} no longer applies to ${path}`);
    snapshot.set(path, { text, executable: false });
  }
  return snapshot;
}

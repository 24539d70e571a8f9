// What a learner is given to work on, in the terminal and in the browser alike.
import { join } from "node:path";
import { readProgram, type Snapshot, skillsIn, snapshotOf } from "./snapshot";
import { type Stage, stageBefore } from "./stages";

/** The program that a stage builds on: the solution before it, or else its own `starter/`. */
export function programBefore(stage: Stage): Snapshot {
  const previous = stageBefore(stage);
  return previous ? snapshotOf(previous) : readProgram(join(stage.dir, "starter"));
}

/** The samples that a stage brings. `next` adds those that are missing, and removes nothing. */
export function filesAddedAt(stage: Stage): Snapshot {
  return skillsIn(readProgram(stage.dir));
}

/** What `start` writes, but for the scaffold and the progress file. */
export function startingFiles(stage: Stage): Snapshot {
  return new Map([...filesAddedAt(stage), ...programBefore(stage)]);
}

/** The file in which most of a stage's work is done. */
export function mainFileOf(stage: Stage): string {
  return programBefore(stage).has("src/agent.ts") ? "src/agent.ts" : "src/main.ts";
}

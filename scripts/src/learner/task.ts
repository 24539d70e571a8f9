// Sets a learner their next task.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { readLesson, sectionOf } from "../course/lesson";
import { WORKSPACE } from "../course/places";
import { readProgram, skillsIn, writeSnapshot } from "../course/snapshot";
import type { Stage } from "../course/stages";
import { colour, recipe, say, shownPath } from "../terminal";

/** A file that is there already may hold the learner's edits, so it stays. */
export function addSampleSkills(stage: Stage): void {
  const samples = [...skillsIn(readProgram(stage.dir))];
  writeSnapshot(new Map(samples.filter(([path]) => !existsSync(join(WORKSPACE, path)))), WORKSPACE);
}

export function showTask(stage: Stage): void {
  say(
    colour.bold(`Stage ${stage.number}: ${stage.title}`),
    stage.goal,
    "",
    sectionOf(readLesson(stage), "Your task"),
    "",
    `${colour.bold("Read")}  ${shownPath(join(stage.dir, "README.md"))}`,
    `${colour.bold("Open")}  ${shownPath(join(WORKSPACE, "src/agent.ts"))}`,
    `${colour.bold("Run")}   ${recipe("check")}, or ${recipe("watch")} to check on every save`,
  );
}

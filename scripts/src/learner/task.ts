// Sets a learner their next task.
import { join } from "node:path";
import { mainFileOf } from "../course/exercise";
import { readLesson, sectionOf } from "../course/lesson";
import { WORKSPACE } from "../course/places";
import type { Stage } from "../course/stages";
import { colour, recipe, say, shownPath } from "../terminal";
import { wrapMarkdown } from "../wrap";

export function showTask(stage: Stage): void {
  say(
    colour.bold(`Stage ${stage.number}: ${stage.title}`),
    stage.goal,
    "",
    wrapMarkdown(sectionOf(readLesson(stage), "Your task")),
    "",
    `${colour.bold("Read")}  ${shownPath(join(stage.dir, "README.md"))}`,
    `${colour.bold("Open")}  ${shownPath(join(WORKSPACE, mainFileOf(stage)))}`,
    `${colour.bold("Run")}   ${recipe("check")}, or ${recipe("watch")} to check on every save`,
  );
}

/** The two ways into the course. */
export function waysIn(): string {
  return `\`${recipe("start 1")}\` to write the loop yourself, or \`${recipe("start 8")}\` to go straight to skills`;
}

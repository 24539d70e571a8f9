// `start`: makes a workspace from the solution to the stage before.
import { existsSync, mkdirSync, readdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { UsageError } from "@petite/runtime";
import { WORKSPACE } from "../course/places";
import { asProject } from "../course/project";
import { snapshotOf, writeSnapshot } from "../course/snapshot";
import { findStage, stageBefore } from "../course/stages";
import { freshProgress, saveProgress, storedProgress } from "../learner/progress";
import { addSampleSkills, showTask } from "../learner/task";
import { colour, recipe, requireClone, say, shownPath } from "../terminal";

export function start(name: string): void {
  requireClone("start");
  const stage = findStage(name);
  const previous = stageBefore(stage);
  if (!previous) {
    const fix = `read its lesson, and then run \`${recipe(`start ${stage.number + 1}`)}\``;
    throw new UsageError(`stage ${stage.number} is the starter, with nothing to build`, fix);
  }

  const passed = storedProgress(WORKSPACE)?.passed ?? [];
  const aside = setAside();
  if (aside) say(colour.yellow(`Your earlier work is safe in ${shownPath(aside)}/`));
  writeSnapshot(asProject(snapshotOf(previous), WORKSPACE), WORKSPACE);
  addSampleSkills(stage);
  saveProgress({ ...freshProgress(stage), passed });
  say(`workspace/ now holds the agent as stage ${previous.number} left it.`, "");
  showTask(stage);
}

/** Moves the contents and not the folder, because a shell or an editor may be standing in it. */
function setAside(): string | undefined {
  const names = existsSync(WORKSPACE) ? readdirSync(WORKSPACE) : [];
  if (names.length === 0) return undefined;
  let number = 1;
  while (existsSync(`${WORKSPACE}.old-${number}`)) number++;
  const aside = `${WORKSPACE}.old-${number}`;
  mkdirSync(aside);
  for (const name of names) renameSync(join(WORKSPACE, name), join(aside, name));
  return aside;
}

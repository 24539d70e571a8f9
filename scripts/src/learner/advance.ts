// Moves the workspace on by one stage, and keeps the learner's code.
import { lstatSync } from "node:fs";
import { join } from "node:path";
import { filesAddedAt } from "../course/exercise";
import { WORKSPACE } from "../course/places";
import { type Stage, stageAfter } from "../course/stages";
import { colour, recipe, say } from "../terminal";
import { changeWorkspace } from "./change";
import { commitAll } from "./history";
import { progressFile, readProgress } from "./progress";
import { showTask } from "./task";

export function advance(from: Stage): void {
  const passed = readProgress().passed.includes(from.number);
  const subject = `Stage ${from.number}: ${from.title}${passed ? "" : " (unfinished)"}`;
  if (commitAll(WORKSPACE, subject)) say(`Committed "${subject}" in workspace/.`);
  say(`To compare your code with our solution: ${recipe(`diff mine ${from.number}`)}`);
  const stage = stageAfter(from);
  if (stage?.part !== from.part) {
    say(`To keep your agent as a project of its own: ${recipe("export ../my-agent")}`);
  }
  if (!stage) {
    say("", "That was the last stage. The agent that it leads to is in agent/.");
    return;
  }

  // A file that is there already may hold the learner's edits, so it stays.
  const samples = [...filesAddedAt(stage)].filter(([path]) => isFree(path));
  changeWorkspace(new Map([...samples, progressFile({ ...readProgress(), stage: stage.number })]));
  const rejoin = recipe(`start ${stage.number}`);
  say(colour.dim(`You keep your own code. To go on from our solution instead: ${rejoin}`), "");
  showTask(stage);
}

function isFree(path: string): boolean {
  try {
    lstatSync(join(WORKSPACE, path));
    return false;
  } catch (error) {
    // ENOTDIR means that a file of the learner's stands where the sample's folder would.
    return (error as NodeJS.ErrnoException).code === "ENOENT";
  }
}

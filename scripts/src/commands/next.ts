// `next`: moves the workspace on by one stage, and keeps the learner's code.
import { runChecks } from "@petite/harness";
import { Failure } from "@petite/runtime";
import { failuresIn } from "../checking/report";
import { newSeed } from "../checking/session";
import { checksUpTo } from "../course/checks";
import { stageAfter } from "../course/stages";
import { commandOf, type Target, workspaceTarget } from "../course/target";
import { readProgress, recordPass, saveProgress } from "../learner/progress";
import { addSampleSkills, showTask } from "../learner/task";
import { colour, note, recipe, requireClone, say } from "../terminal";

export async function next({ force = false }: { force?: boolean }): Promise<void> {
  requireClone("next");
  const target = workspaceTarget();
  if (!force) await requirePass(target);
  const stage = stageAfter(target.stage);
  if (!stage) return say("That was the last stage. The agent that it leads to is in agent/.");

  addSampleSkills(stage);
  saveProgress({ ...readProgress(), stage: stage.number });
  const rejoin = recipe(`start ${stage.number}`);
  say(colour.dim(`You keep your own code. To go on from our solution instead: ${rejoin}`), "");
  showTask(stage);
}

async function requirePass(target: Target): Promise<void> {
  const { stage } = target;
  note(`checking workspace/ up to stage ${stage.number}`);
  const checks = checksUpTo(stage).filter((check) => !check.extra);
  const verdicts = await Promise.all(runChecks(checks, { argv: commandOf(target) }, newSeed()));
  const [failure] = failuresIn(verdicts);
  if (!failure) return recordPass(stage);
  throw new Failure(
    `stage ${stage.number} is not done yet: ${failure.check.title}`,
    `see why with \`${recipe("check")}\`, or move on anyway with \`${recipe("next --force")}\``,
  );
}

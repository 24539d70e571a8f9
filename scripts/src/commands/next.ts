// `next`: moves on to the next stage, once this one is passed.
import { failuresIn, newSeed, processAgent, runChecks } from "@petite/harness";
import { Failure } from "@petite/runtime";
import { checksUpTo } from "../course/checks";
import { commandOf, type Target, workspaceTarget } from "../course/target";
import { advance } from "../learner/advance";
import { recordPass } from "../learner/progress";
import { note, recipe, requireClone } from "../terminal";

export async function next({ force = false }: { force?: boolean }): Promise<void> {
  requireClone("next");
  const target = workspaceTarget();
  if (!force) await requirePass(target);
  advance(target.stage);
}

async function requirePass(target: Target): Promise<void> {
  const { stage } = target;
  note(`checking workspace/ up to stage ${stage.number}`);
  const checks = checksUpTo(stage).filter((check) => !check.extra);
  const verdicts = await Promise.all(runChecks(checks, processAgent(commandOf(target)), newSeed()));
  const [failure] = failuresIn(verdicts);
  if (!failure) return recordPass(stage);
  throw new Failure(
    `stage ${stage.number} is not done yet: ${failure.check.title}`,
    `see why with \`${recipe("check")}\`, or move on anyway with \`${recipe("next --force")}\``,
  );
}

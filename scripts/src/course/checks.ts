// Loads the checks that the stages keep in their `checks.ts`.
import { join } from "node:path";
import { type Check, checksInForce, type StageChecks } from "@petite/harness";
import { load } from "@petite/launcher";
import { type Stage, stagesUpTo } from "./stages";

export interface CheckOfStage extends Check {
  stage: Stage;
}

export function checksOf(stage: Stage): StageChecks<CheckOfStage> {
  const own = (load(join(stage.dir, "checks.ts")) as { default: StageChecks }).default;
  return { ...own, checks: own.checks.map((check) => ({ ...check, stage })) };
}

/** All that an agent has to pass at this stage, earliest stage first. */
export function checksUpTo(last: Stage): CheckOfStage[] {
  return checksInForce(stagesUpTo(last).map(checksOf));
}

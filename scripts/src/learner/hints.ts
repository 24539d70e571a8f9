// A check's three hints, with the lines quoted from its stage's solution.
import { type Finding, type Hint, hintsFor } from "@petite/harness";
import type { CheckOfStage } from "../course/checks";
import { snapshotOf } from "../course/snapshot";

export function hintsOf(check: CheckOfStage, finding?: Finding): Hint[] {
  const solution = snapshotOf(check.stage);
  return hintsFor(check, (file) => solution.get(file)?.text, finding);
}

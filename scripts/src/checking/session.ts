// One run of the checks, from choosing a seed to recording a learner's progress.
import { type AgentUnderTest, runChecks } from "@petite/harness";
import { UsageError } from "@petite/runtime";
import { quote } from "shell-quote";
import type { CheckOfStage } from "../course/checks";
import type { Stage } from "../course/stages";
import { recordPass } from "../learner/progress";
import { note, recipe } from "../terminal";
import { report } from "./report";

export interface CheckSession {
  agent: AgentUnderTest;
  label: string;
  /** The flags that choose this same agent again. */
  flags?: string[];
  stage: Stage;
  checks: CheckOfStage[];
  seed?: string;
  /** True when these are all the checks of the stage that the workspace is at. */
  isLearner: boolean;
  brief?: boolean;
}

/** True if the stage is passed. */
export async function runAndReport(session: CheckSession): Promise<boolean> {
  const { agent, label, flags = [], stage, checks, seed = newSeed(), isLearner, brief } = session;
  note(`checking ${label} up to stage ${stage.number}, with seed ${seed}`);
  const repeat = ({ id }: CheckOfStage): string =>
    recipe(`check ${quote([`${stage.number}`, ...flags, "--only", id, "--seed", seed])}`);
  const pending = runChecks(checks, agent, seed);
  const passed = await report(checks, pending, {
    stage,
    repeat,
    isLearner,
    brief,
    signal: agent.signal,
  });
  if (passed && isLearner) recordPass(stage);
  return passed;
}

export function newSeed(): string {
  return String(Math.floor(Math.random() * 1_000_000));
}

export function findCheck(id: string, checks: CheckOfStage[]): CheckOfStage {
  const check = checks.find((candidate) => candidate.id === id);
  if (check) return check;
  const known = checks.map((candidate) => candidate.id).join(", ");
  throw new UsageError(`there is no check "${id}" at this stage`, `name one of these: ${known}`);
}

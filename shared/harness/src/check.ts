// What a check is, and what can come of running one.
import type { Random } from "./random";
import type { Run } from "./run";
import type { Setup } from "./setup";

/** The default export of a stage's `checks.ts`. */
export interface StageChecks<Kind extends Check = Check> {
  checks: Kind[];
  /** Earlier checks that no longer hold from this stage on: each one's id, and the reason. */
  supersedes?: Record<string, string>;
}

export interface Check {
  /** Unique in the course. */
  id: string;
  /** The behaviour that it demands, as the lesson states it. */
  title: string;
  /** A fine point. A learner sees it fail, but it does not hold them back. */
  extra?: boolean;
  hints: Hints;
  run(lab: Lab): Promise<void>;
}

/** From least to most revealing. */
export interface Hints {
  nudge: string;
  approach: string;
  /** Top-level declarations of the stage's solution, which are quoted from its source. */
  lines: { file: string; names: string[] };
}

/** All that a check can do: make up skills, and launch the agent on them. */
export interface Lab {
  random: Random;
  launch(setup: Setup): Promise<Run>;
}

export type Verdict<Kind extends Check = Check> =
  | { check: Kind; status: "passed" }
  | { check: Kind; status: "failed"; finding: Finding }
  /** An earlier check found the agent hanging or unable to start. */
  | { check: Kind; status: "not-run" };

export interface Finding {
  kind: "mismatch" | "crash" | "hang" | "no-request" | "cannot-start";
  expected: string;
  /** The part of the request, or of the output, that fell short. */
  actual: { label: string; text: string };
  cause: string;
  /** The files of the temporary project by path, with `~/` for the home folder, and the prompts. */
  scene: { files: Record<string, string | Uint8Array>; prompts: string[] };
}

/** Ends a check early. `runCheck` turns it into a verdict. */
export class CheckFailed extends Error {
  constructor(readonly finding: Finding) {
    super(finding.cause);
  }
}

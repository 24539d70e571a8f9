// Runs a "Try it" example just as it is written, through a shell.
import { mkdirSync, rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { type Exit, isolatedEnv, runProcess } from "@petite/harness";
import { ROOT } from "@petite/launcher";
import pLimit from "p-limit";
import { temporaryFolder } from "../temporary";
import type { Example } from "./lesson";

/** The recipes only pass their arguments on, so this stands in for `just` where it is missing. */
const JUST = 'just() { "$COURSE_NODE" "$COURSE_COMMAND" "$@"; }';

const limit = pLimit(availableParallelism());

/** With an empty home folder, and offline unless `model` holds the settings of a real one. */
export async function runExample({ command }: Example, model?: NodeJS.ProcessEnv): Promise<Exit> {
  const scratch = temporaryFolder("example");
  const [home, temp] = [join(scratch, "home"), join(scratch, "tmp")];
  for (const dir of [home, temp]) mkdirSync(dir);
  const env = {
    ...isolatedEnv(home),
    ...(model ?? { PETITE_OFFLINE: "1" }),
    TMPDIR: temp,
    COURSE_NODE: process.execPath,
    COURSE_COMMAND: join(ROOT, "bin/petite-course.cjs"),
  };
  try {
    const timeoutMs = model ? 600_000 : 60_000;
    return await runProcess(["sh", "-c", `${JUST}\n${command}`], { cwd: ROOT, env, timeoutMs });
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** Starts them all, a few at a time. */
export function runExamples(examples: Example[]): { example: Example; pending: Promise<Exit> }[] {
  return examples.map((example) => ({ example, pending: limit(runExample, example) }));
}

export function printedExpected(example: Example, exit: Exit): boolean {
  return exit.stdout.trimEnd() === example.expected;
}

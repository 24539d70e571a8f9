// `bench`: measures speed and memory against their goals.
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isolatedEnv } from "@petite/harness";
import { UsageError } from "@petite/runtime";
import { benchAgent } from "../bench/agent";
import { benchCourse } from "../bench/course";
import { describeMachine } from "../bench/measure";
import { requireClone, say } from "../terminal";

const SUITES = { course: benchCourse, agent: benchAgent };

export async function bench(name: string | undefined): Promise<void> {
  requireClone("bench");
  const suites = Object.entries(SUITES).filter(([suite]) => name === undefined || name === suite);
  if (suites.length === 0) {
    const fix = `name one of these, or none: ${Object.keys(SUITES).join(", ")}`;
    throw new UsageError(`there is no benchmark "${name}"`, fix);
  }
  say(describeMachine(), "Each time is a median, over that of `node -e 0` in the same run.");
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "petite-bench-")));
  try {
    for (const [suite, run] of suites) {
      const [dir, home] = [join(scratch, suite), join(scratch, `${suite}-home`)];
      for (const folder of [dir, home]) mkdirSync(folder);
      say("");
      await run(dir, isolatedEnv(home));
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

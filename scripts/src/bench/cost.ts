// Runs the cases in `costs/`, which show that no job's cost grows faster than its input.
import { mkdtempSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { load, ROOT } from "@petite/launcher";
import { UsageError } from "@petite/runtime";
import { say } from "../terminal";
import { againstGoal } from "./measure";

/** A file in `costs/` has a list of these as its default export. */
export interface Cost {
  name: string;
  /** The usual size, in whatever `prepare` counts. The case is also run at ten times this. */
  size: number;
  /**
   * Sets up for one run, untimed, in an empty folder, and gives the work to time. The work should
   * throw if its result is wrong.
   */
  prepare(size: number, dir: string): Work | Promise<Work>;
  /** A goal for the usual size, in milliseconds. */
  maxMs?: number;
  /** A goal for the usual size: at most `times` as long as the same case at this `size`. */
  comparedWith?: { size: number; times: number };
}

type Work = () => unknown;

const RUNS = 5;
/** Ten times the input takes 10 times as long if the cost is linear, and 100 if it is quadratic. */
const MAX_GROWTH = 25;
/** A shorter time is mostly noise, so it counts as this. */
const MIN_MS = 1;

export async function benchCosts(dir: string, only: string | undefined): Promise<void> {
  const folder = join(ROOT, "scripts/src/bench/costs");
  const groups = readdirSync(folder).flatMap((file) => /^(.*)\.ts$/.exec(file)?.[1] ?? []);
  if (only && !groups.includes(only)) {
    throw new UsageError(`there are no costs "${only}"`, `name one of: ${groups.join(", ")}`);
  }
  say(`Costs, at the usual size and at ten times that. Each is the best of ${RUNS} runs:`);
  for (const group of only ? [only] : groups) {
    const { default: costs } = load(join(folder, `${group}.ts`)) as { default: Cost[] };
    for (const cost of costs) say(...(await judge(cost, dir)));
  }
}

async function judge(cost: Cost, dir: string): Promise<string[]> {
  const { name, size, maxMs, comparedWith } = cost;
  const usual = await bestTime(cost, size, dir);
  const large = await bestTime(cost, size * 10, dir);
  const growth = againstGoal(large / Math.max(usual, MIN_MS), MAX_GROWTH, "x");
  const at = (count: number, ms: number): string =>
    `${count.toLocaleString("en")}: ${ms.toFixed(1)} ms`;
  const lines = [name, `  ${at(size, usual)}, ${at(size * 10, large)}, growth ${growth}`];
  if (maxMs) lines.push(`  at the usual size ${againstGoal(usual, maxMs, " ms")}`);
  if (comparedWith) {
    const small = await bestTime(cost, comparedWith.size, dir);
    const ratio = againstGoal(usual / Math.max(small, MIN_MS), comparedWith.times, "x");
    lines.push(`  against ${at(comparedWith.size, small)}, ${ratio}`);
  }
  return lines;
}

async function bestTime({ prepare }: Cost, size: number, dir: string): Promise<number> {
  let best = Number.POSITIVE_INFINITY;
  for (let run = 0; run < RUNS; run++) {
    const work = await prepare(size, mkdtempSync(join(dir, "case-")));
    const startedAt = performance.now();
    await work();
    best = Math.min(best, performance.now() - startedAt);
  }
  return best;
}

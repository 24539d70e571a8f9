// Timing, as a multiple of an empty Node process, so that figures carry between machines.
import { spawnSync } from "node:child_process";
import { cpus } from "node:os";

export interface Timing {
  ms: number;
  /** `node -e 0`, timed in turn with the thing itself. */
  baselineMs: number;
}

/** The median of several runs, after one that warms the caches. `once` gives milliseconds. */
export async function measure(
  runs: number,
  env: NodeJS.ProcessEnv,
  once: () => number | Promise<number>,
): Promise<Timing> {
  await once();
  const [times, baselines]: [number[], number[]] = [[], []];
  for (let run = 0; run < runs; run++) {
    times.push(await once());
    for (let sample = 0; sample < 3; sample++) {
      baselines.push(timeCommand([process.execPath, "-e", "0"], process.cwd(), env));
    }
  }
  return { ms: median(times), baselineMs: median(baselines) };
}

export function timeCommand(argv: string[], cwd: string, env: NodeJS.ProcessEnv): number {
  const [command = "", ...args] = argv;
  const startedAt = performance.now();
  const { status, stderr } = spawnSync(command, args, { cwd, env, encoding: "utf8" });
  if (status !== 0) throw new Error(`${argv.join(" ")} failed: ${stderr}`);
  return performance.now() - startedAt;
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

/** A miss also fails the command. */
export function againstGoal(value: number, goal: number, unit: string): string {
  if (value > goal) process.exitCode = 1;
  return `${value.toFixed(1)}${unit} (goal ${goal}${unit}${value > goal ? ", MISSED" : ""})`;
}

export function formatTiming(name: string, { ms, baselineMs }: Timing, goal?: number): string {
  const times = `${ms.toFixed(0).padStart(5)} ms / ${baselineMs.toFixed(0)} ms`;
  const multiple = ms / baselineMs;
  const verdict = goal ? againstGoal(multiple, goal, "x") : `${multiple.toFixed(1)}x`;
  return `${name.padEnd(28)} ${times} = ${verdict}`;
}

export function describeMachine(): string {
  const cores = cpus();
  return `Node ${process.version}, ${process.platform}, ${cores.length} cores of ${cores[0]?.model}`;
}

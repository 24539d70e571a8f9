// `watch`: checks the workspace again whenever a file in it is saved.
import { once } from "node:events";
import { relative } from "node:path";
import { Failure } from "@petite/runtime";
import { watch as watchFiles } from "chokidar";
import { newSeed, runAndReport } from "../checking/session";
import { checksUpTo } from "../course/checks";
import { WORKSPACE } from "../course/places";
import { commandOf, workspaceTarget } from "../course/target";
import { storedProgress } from "../learner/progress";
import { colour, note, recipe, requireClone, say } from "../terminal";

/** A save is often several writes, and chokidar reports only the first in each 50 ms. */
const SETTLE_MS = 60;

export async function watch({ poll = false }: { poll?: boolean }): Promise<void> {
  requireClone("watch");
  let stage = workspaceTarget().stage.number;
  // One seed throughout, so that only what the learner changed differs from run to run.
  const seed = newSeed();
  let current = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  const restart = (): void => {
    current.abort();
    current = new AbortController();
    clearTimeout(timer);
    timer = setTimeout(checkOnce, SETTLE_MS, seed, current.signal);
  };

  const ignored = (path: string): boolean =>
    !/^($|src($|\/)|\.progress\.json$)/.test(relative(WORKSPACE, path)) || /(~|\.sw.)$/.test(path);
  const watcher = watchFiles(WORKSPACE, { ignored, ignoreInitial: true, usePolling: poll });
  watcher.on("all", (_, path) => {
    // A pass or a hint changes the progress file too, but only a new stage calls for a new run.
    const now = storedProgress(WORKSPACE)?.stage ?? stage;
    if (!path.endsWith(".progress.json") || now !== stage) restart();
    stage = now;
  });
  watcher.on("error", (error) => note(`${error}\n  fix: try \`${recipe("watch --poll")}\``));
  await once(watcher, "ready");
  restart();
}

async function checkOnce(seed: string, signal: AbortSignal): Promise<void> {
  console.clear();
  note("building; the current stage is checked first, and then the earlier ones");
  try {
    const target = workspaceTarget();
    const { label, stage } = target;
    // The stage being worked on goes first: its verdicts are the ones that a save is likely to change.
    const isCurrent = (number: number): number => Number(number === stage.number);
    const checks = checksUpTo(stage).sort(
      (a, b) => isCurrent(b.stage.number) - isCurrent(a.stage.number),
    );
    const agent = { argv: commandOf(target), signal };
    await runAndReport({ agent, label, stage, checks, seed, isLearner: true, brief: true });
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    say(`error: ${error.message}`);
  }
  if (!signal.aborted) say("", colour.dim("Watching workspace/src. Ctrl-C stops."));
}

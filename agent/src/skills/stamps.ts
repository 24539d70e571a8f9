// Tells whether the files of an index have changed, by their stamps.
import { join } from "node:path";
import { ROOT, stampOf } from "@petite/launcher";

/** File times can be this coarse, so a file that is any younger could change again unnoticed. */
export const SETTLING_MS = 2000;
export const STAMP_LENGTH = 4;

/** A thread takes about as long to start as this many files take to check. */
export const MIN_PATHS_FOR_THREAD = 8000;

/** What has become of a stored stamp. Each starts as 0. */
export const [CONFIRMED, TAKEN_BY_SCAN] = [1, 2];

/** Undefined for a file that is missing, or too young for its stamp to be relied on. */
export function settledStampOf(path: string, now: number): number[] | undefined {
  const stamp = stampOf(path);
  return stamp && stamp[0] < now - SETTLING_MS ? stamp : undefined;
}

/**
 * Has a second thread check stamps while this one scans, and gives the state of each. Nothing waits
 * for it: the scan checks what is not `CONFIRMED` yet, so a slow or failed thread only costs time.
 */
export function confirmStamps(base: string, paths: string[], stamps: Float64Array): Uint8Array {
  const states = new Uint8Array(new SharedArrayBuffer(paths.length));
  if (paths.length < MIN_PATHS_FOR_THREAD) return states;
  const { Worker } = process.getBuiltinModule("node:worker_threads");
  const workerData = { base, joinedPaths: paths.join("\0"), stamps, states, CONFIRMED };
  const options = { workerData, env: {}, execArgv: [], stdout: true, stderr: true };
  try {
    const worker = new Worker(join(ROOT, "agent/src/skills/confirm-stamps.cjs"), options);
    worker.on("error", () => worker.terminate()).unref();
  } catch {
    // Node's permission model, or a limit on threads, may refuse one.
  }
  return states;
}

// Temporary folders that are removed however the command ends.
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { constants, tmpdir } from "node:os";
import { join } from "node:path";

export const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/**
 * From now on, a signal waits for synchronous work to finish and then exits in the normal way, so
 * that `exit` handlers run. Any other listener for the signal takes precedence.
 */
export function exitCleanlyOnSignal(): void {
  for (const signal of STOP_SIGNALS) {
    process.on(signal, () => {
      if (process.listenerCount(signal) === 1) process.exit(128 + constants.signals[signal]);
    });
  }
}

/** Each folder, and what says whether it has to stay. */
const folders = new Map<string, (() => boolean) | undefined>();

/** It is removed at exit, unless `keep` then says otherwise. */
export function temporaryFolder(name: string, keep?: () => boolean): string {
  if (folders.size === 0) process.on("exit", removeFolders);
  const dir = realpathSync(mkdtempSync(join(tmpdir(), `petite-${name}-`)));
  folders.set(dir, keep);
  return dir;
}

function removeFolders(): void {
  for (const [dir, keep] of folders) {
    if (!keep?.()) rmSync(dir, { recursive: true, force: true, maxRetries: 3 });
  }
}

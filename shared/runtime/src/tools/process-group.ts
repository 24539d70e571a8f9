// Makes sure that a detached child, and all that it started, ends when petite does.
import type { ChildProcess } from "node:child_process";

export function killGroup({ pid }: ChildProcess): void {
  try {
    if (pid) process.kill(-pid, "SIGKILL");
  } catch (error) {
    // The group has already ended. For one that holds only zombies, macOS says EPERM.
    const { code } = error as NodeJS.ErrnoException;
    if (code !== "ESRCH" && code !== "EPERM") throw error;
  }
}

const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

/** Calls `kill` when the turn is stopped or this process ends. Returns the way to stop watching. */
export function onStop(signal: AbortSignal, kill: () => void): () => void {
  const onSignal = (name: NodeJS.Signals): void => {
    kill();
    stopWatching();
    // Listening took away the signal's usual effect. Unless others handle it, let it have that.
    if (process.listenerCount(name) === 0) process.kill(process.pid, name);
  };
  const stopWatching = (): void => {
    signal.removeEventListener("abort", kill);
    process.off("exit", kill);
    for (const name of ENDING_SIGNALS) process.off(name, onSignal);
  };
  signal.addEventListener("abort", kill);
  process.on("exit", kill);
  for (const name of ENDING_SIGNALS) process.prependListener(name, onSignal);
  return stopWatching;
}

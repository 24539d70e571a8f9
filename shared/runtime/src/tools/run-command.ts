// Runs a command in a process group of its own, and makes sure that the group ends with it.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import type { Env } from "../config";
import type { CommandContext, CommandEnd } from "./command-tool";

export interface CommandOptions extends CommandContext {
  env: Env;
  seconds: number;
}

export async function runCommand(
  command: string,
  { cwd, env, seconds, signal, onOutput }: CommandOptions,
): Promise<CommandEnd> {
  signal.throwIfAborted();
  // Detached, it has no terminal to ask for a password on, and one signal reaches all its children.
  const child = spawn("bash", ["-c", command], {
    cwd,
    env,
    detached: true,
    stdio: ["ignore", "pipe", "pipe"],
  });
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", onOutput);
  }
  const closed = new Promise((resolve) => child.on("close", resolve));

  const kill = (): void => killGroup(child);
  let timedOut = false;
  const timer = setTimeout(() => {
    timedOut = true;
    kill();
  }, seconds * 1000);
  const stopWatching = onStop(signal, kill);
  try {
    await once(child, "exit");
  } finally {
    clearTimeout(timer);
    stopWatching();
    kill();
  }

  // A daemon that has left the group may hold the pipes open for ever.
  const grace = setTimeout(() => {
    child.stdout.destroy();
    child.stderr.destroy();
  }, 250);
  await closed;
  clearTimeout(grace);
  signal.throwIfAborted();
  if (timedOut) return { timeoutSeconds: seconds };
  return child.signalCode ? { killedBy: child.signalCode } : { exitCode: child.exitCode ?? 0 };
}

function killGroup({ pid }: ChildProcess): void {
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
function onStop(signal: AbortSignal, kill: () => void): () => void {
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

// Runs a command in a process group of its own, and makes sure that the group ends with it.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import type { Env } from "../config";
import { CappedOutput } from "./capped-output";

export interface CommandOptions {
  cwd: string;
  env: Env;
  seconds: number;
  signal: AbortSignal;
}

export interface CommandResult {
  /** Standard output and standard error, as they arrived. */
  output: string;
  /** What went wrong, as the rest of a sentence that starts with "the command". */
  problem?: string;
}

export async function runCommand(
  command: string,
  { cwd, env, seconds, signal }: CommandOptions,
): Promise<CommandResult> {
  signal.throwIfAborted();
  // Detached, it has no terminal to ask for a password on, and one signal reaches all its children.
  const child = spawn("bash", ["-c", command], {
    cwd,
    env,
    detached: true,
    stdio: ["ignore", "pipe", "pipe"],
  });
  const output = new CappedOutput();
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text: string) => output.add(text));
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
  const problem = timedOut ? `was stopped at its time limit of ${seconds} s` : problemOf(child);
  return { output: output.toString(), problem };
}

function problemOf({ exitCode, signalCode }: ChildProcess): string | undefined {
  if (signalCode) return `was ended by ${signalCode}`;
  return exitCode === 0 ? undefined : `failed with exit code ${exitCode}`;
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

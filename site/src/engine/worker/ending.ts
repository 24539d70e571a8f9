// The ways in which a process ends.
import { filesUnder } from "../node/fs";
import type { Ending, Problem } from "../protocol";
import { tell } from "./page";
import { describeError } from "./stack";

/** The project folder of the process that is running, if one is. */
let projectDir: string | undefined;

export function begin(cwd: string): void {
  projectDir = cwd;
}

/** Unless the ending is clean, the page ends the worker, and heeds nothing more from it. */
export function end(code: number, more: Partial<Ending> = {}): void {
  if (projectDir === undefined) return;
  const files = filesUnder(projectDir);
  projectDir = undefined;
  tell({ type: "end", ending: { code, files, isClean: false, ...more } });
}

export function exit(code: number): never {
  end(code);
  throw new Error("the process has ended");
}

export function crash(error: unknown): void {
  const { text, problem } = describeError(error);
  fail(text, problem);
}

export function fail(text: string, problem?: Problem): void {
  tell({ type: "output", stream: "stderr", text: `${text}\n` });
  end(1, { problem });
}

/** Ends the process at once, so that a `catch` cannot turn what is missing into a verdict. */
export function unsupported(reason: string): never {
  end(1, { unsupported: reason });
  throw new Error(reason);
}

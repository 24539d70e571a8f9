// The modules of Node's that a program can import, by name.
import buffer from "node:buffer";
import events from "node:events";
import path from "node:path";
import childProcess from "./child_process";
import fs from "./fs";
import process from "./process";
import timers from "./timers";
import url from "./url";
import util from "./util";

const os = {
  EOL: "\n",
  homedir: (): string => process.env.HOME ?? "/",
  tmpdir: (): string => "/tmp",
  platform: (): string => process.platform,
};

/** Standard input is empty, so as in Node there are no lines, and a question is never answered. */
const readline = {
  createInterface: () =>
    Object.assign(new events.EventEmitter(), {
      question: (text: string): Promise<string> => new Promise(() => process.stderr.write(text)),
      close(): void {},
      async *[Symbol.asyncIterator](): AsyncGenerator<string> {},
    }),
};

const timerPromises = {
  setTimeout: (delay?: number, value?: unknown): Promise<unknown> =>
    new Promise((resolve) => timers.setTimeout(resolve, delay, value)),
};

export const builtins = new Map<string, object>([
  ...Object.entries({ buffer, events, fs, os, path, process, readline, timers, url, util }),
  ["child_process", childProcess],
  ["fs/promises", fs.promises],
  ["module", { createRequire: () => (name: string) => builtins.get(name.replace(/^node:/, "")) }],
  ["path/posix", path],
  ["readline/promises", readline],
  ["timers/promises", timerPromises],
  ["tty", { isatty: (): boolean => false }],
]);

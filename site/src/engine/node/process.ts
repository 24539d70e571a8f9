// `process`. Its output goes to the page, and nothing is on its standard input.
import { EventEmitter } from "node:events";
import path from "node:path";
import { ENTRY, type Job, WORKSPACE } from "../protocol";
import { exit } from "../worker/ending";
import { tell } from "../worker/page";

/** An endless loop that prints must not flood the page. */
const MAX_OUTPUT_CHARS = 200_000;

class Output extends EventEmitter {
  private written = 0;

  constructor(private readonly stream: "stdout" | "stderr") {
    super();
  }

  write(chunk: string | Uint8Array, ...rest: unknown[]): boolean {
    const whole = typeof chunk === "string" ? chunk : new TextDecoder().decode(chunk);
    const text = whole.slice(0, MAX_OUTPUT_CHARS - this.written);
    this.written += text.length;
    if (text) tell({ type: "output", stream: this.stream, text });
    const callback = rest.at(-1);
    if (typeof callback === "function") queueMicrotask(() => callback());
    return true;
  }
}

class Input extends EventEmitter {
  readonly readableEnded = true;

  setEncoding(): this {
    return this;
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<string> {}
}

let folder = "/";

const process = Object.assign(new EventEmitter(), {
  argv: [] as string[],
  execArgv: [],
  execPath: "/usr/bin/node",
  env: {} as Record<string, string | undefined>,
  exitCode: undefined as number | undefined,
  pid: 1,
  platform: "linux",
  version: "",
  versions: {},
  stdin: new Input(),
  stdout: new Output("stdout"),
  stderr: new Output("stderr"),
  cwd: (): string => folder,
  chdir(to: string): void {
    folder = path.resolve(folder, to);
  },
  exit: (code?: number): never => exit(code ?? process.exitCode ?? 0),
  nextTick: (callback: (...args: unknown[]) => void, ...args: unknown[]): void =>
    queueMicrotask(() => callback(...args)),
  emitWarning(): void {},
});

export default process;

export function resetProcess({ args, env, cwd }: Job): void {
  folder = cwd;
  Object.assign(process.removeAllListeners(), {
    argv: [process.execPath, `${WORKSPACE}/${ENTRY}`, ...args],
    env: { PATH: "/usr/bin:/bin", ...env },
    exitCode: undefined,
    stdin: new Input(),
    stdout: new Output("stdout"),
    stderr: new Output("stderr"),
  });
}

// `node:child_process`. Every program is a command of the page's Bash, and its output comes at once.
import { Buffer } from "node:buffer";
import { EventEmitter } from "node:events";
import path from "node:path";
import type { ShellResult } from "../worker/bash";
import { unsupported } from "../worker/ending";
import { waitFor } from "../worker/event-loop";
import process from "./process";
import timers from "./timers";
import util from "./util";

interface Options {
  cwd?: string;
  env?: Record<string, string | undefined>;
  timeout?: number;
  shell?: boolean | string;
}

type Callback = (error: Error | null, stdout: string, stderr: string) => void;

class Pipe extends EventEmitter {
  text = "";
  private isText = false;

  setEncoding(): this {
    this.isText = true;
    return this;
  }

  deliver(text: string): void {
    this.text = text;
    if (text) this.emit("data", this.isText ? text : Buffer.from(text));
    this.emit("end");
  }
}

class ChildProcess extends EventEmitter {
  readonly stdout = new Pipe();
  readonly stderr = new Pipe();
  readonly stdin = Object.assign(new EventEmitter(), {
    write: (text: unknown): void => void this.input.push(String(text)),
    end: (text: unknown = ""): void => void this.input.push(String(text)),
  });
  exitCode: number | null = null;
  killed = false;
  private readonly input: string[] = [];
  private readonly stop = new AbortController();

  constructor(
    readonly line: string,
    options: Options,
  ) {
    super();
    const timer = options.timeout ? timers.setTimeout(() => this.kill(), options.timeout) : null;
    waitFor(this.run(options)).then(({ stdout, stderr, exitCode }) => {
      timer?.close();
      this.exitCode = this.killed ? null : exitCode;
      this.stdout.deliver(stdout);
      this.stderr.deliver(stderr);
      for (const event of ["exit", "close"]) {
        this.emit(event, this.exitCode, this.killed ? "SIGTERM" : null);
      }
    });
  }

  kill(): boolean {
    this.killed = true;
    this.stop.abort();
    return true;
  }

  private async run({ cwd = ".", env = process.env }: Options): Promise<ShellResult> {
    const { runShell } = await import("../worker/bash");
    const options = { cwd: path.resolve(cwd), env, stdin: this.input.join("") };
    return runShell(this.line, { ...options, signal: this.stop.signal });
  }
}

/** After the program's name, each of these may be left out. */
function sort(rest: unknown[]): { args: string[]; options: Options; callback?: Callback } {
  return {
    args: rest.find(Array.isArray) ?? [],
    options: rest.find((one) => typeof one === "object" && !Array.isArray(one)) ?? {},
    callback: rest.find((one): one is Callback => typeof one === "function"),
  };
}

function spawn(program: string, ...rest: unknown[]): ChildProcess {
  const { args, options } = sort(rest);
  const quote = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`;
  const words = [program.replace(/^(\/usr)?\/bin\//, ""), ...args];
  return new ChildProcess((options.shell ? words : words.map(quote)).join(" "), options);
}

function execFile(program: string, ...rest: unknown[]): ChildProcess {
  const { args, callback } = sort(rest);
  const child = spawn(program, ...rest);
  return child.on("close", (code: number | null, signal: string | null) => {
    const { stdout, stderr, killed } = child;
    const cmd = [program, ...args].join(" ");
    const error = new Error(`Command failed: ${cmd}\n${stderr.text}`);
    Object.assign(error, { code, killed, signal, cmd });
    callback?.(code === 0 ? null : error, stdout.text, stderr.text);
  });
}

function exec(line: string, ...rest: unknown[]): ChildProcess {
  const { options, callback } = sort(rest);
  return execFile(line, { ...options, shell: true }, callback);
}

function promisifiable(start: typeof exec): typeof exec {
  const promised = (program: string, ...rest: unknown[]): Promise<unknown> => {
    let child: ChildProcess | undefined;
    const result = new Promise((resolve, reject) => {
      const callback: Callback = (error, stdout, stderr) =>
        error ? reject(Object.assign(error, { stdout, stderr })) : resolve({ stdout, stderr });
      child = start(program, ...rest, callback);
    });
    return Object.assign(result, { child });
  };
  return Object.assign(start, { [util.promisify.custom]: promised });
}

function synchronous(name: string): () => never {
  return () => unsupported(`${name}Sync cannot wait for a browser's Bash; use ${name}`);
}

export default {
  spawn,
  exec: promisifiable(exec),
  execFile: promisifiable(execFile),
  spawnSync: synchronous("spawn"),
  execSync: synchronous("exec"),
  execFileSync: synchronous("execFile"),
};

// Turns `--agent "python3 agent.py"` into a command line that works from any folder.
import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { UsageError } from "@petite/runtime";
import { parse } from "shell-quote";

/** The agent runs in a temporary project, so paths are made absolute from where the user is. */
export function agentCommand(command: string, cwd: string): string[] {
  const words = parse(command, process.env);
  if (words.length === 0 || !words.every((word) => typeof word === "string")) {
    const fix = 'give one plain command, like "python3 agent.py"; put anything more in a script';
    throw new UsageError(`--agent cannot run "${command}"`, fix);
  }
  const program = words.findIndex((word) => !/^\w+=/.test(word));
  const argv = words.map((word, index) => {
    // As in a shell, a program's name without a slash is looked up on the PATH.
    if (index === program && !word.includes("/")) return word;
    const [, key = "", value = ""] = /^([\w-]+=)?(.*)$/s.exec(word) ?? [];
    const path = value.replace(/^~(?=\/)/, () => process.env.HOME ?? "~");
    return isPath(path, cwd) ? key + resolve(cwd, path) : word;
  });
  return program === 0 ? argv : ["env", ...argv];
}

/** A bare word that happens to name a folder, like the `run` of `go run`, is no path. */
function isPath(word: string, cwd: string): boolean {
  const path = resolve(cwd, word);
  return word !== "" && existsSync(path) && (/[./]/.test(word) || statSync(path).isFile());
}

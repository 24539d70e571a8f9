// Bash, by just-bash, over the same files as `node:fs`. It is loaded when the first command runs.
import { Bash, type CommandName, defineCommand, getCommandNames } from "just-bash";
import { bashFiles } from "./bash-files";
import { unsupported } from "./ending";

export interface ShellOptions {
  cwd: string;
  env: Record<string, string | undefined>;
  stdin?: string;
  signal?: AbortSignal;
}

export interface ShellResult {
  stdout: string;
  stderr: string;
  exitCode: number;
}

/** These commands of just-bash's need Node. */
const LEFT_OUT = ["gzip", "gunzip", "zcat", "tar", "sqlite3", "html-to-markdown"];
/** "Command not found" would blame a script for what only this page lacks. */
const MISSING = [...LEFT_OUT, "node", "npm", "npx", "python", "python3", "git", "curl"];

const commands = getCommandNames().filter((name) => !LEFT_OUT.includes(name)) as CommandName[];
const customCommands = MISSING.map((name) =>
  defineCommand(name, () => unsupported(`the Bash in this page has no ${name}`)),
);

export function runShell(line: string, { cwd, env, ...rest }: ShellOptions): Promise<ShellResult> {
  const variables = Object.entries(env).filter(([, value]) => value !== undefined);
  const bash = new Bash({
    fs: bashFiles,
    cwd,
    env: Object.fromEntries(variables) as Record<string, string>,
    commands,
    customCommands,
    // These defences patch Node's internals. The worker is the boundary here.
    defenseInDepth: false,
  });
  return bash.exec(line, { ...rest, rawScript: true });
}

// The tools: what the model is told about each, and what each does.
import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

export interface Tool<Parameter extends string = string> {
  name: string;
  description: string;
  /** Each is a string, and required. */
  parameters: Parameter[];
  readOnly?: boolean;
  run(args: Record<Parameter, string>): string | Promise<string>;
}

const read: Tool<"file_path"> = {
  name: "Read",
  description: "Read a text file. Its path starts at the project's folder.",
  parameters: ["file_path"],
  readOnly: true,
  run: ({ file_path }) => readFileSync(file_path, "utf8"),
};

const write: Tool<"file_path" | "content"> = {
  name: "Write",
  description: "Create a file, or replace all of its content.",
  parameters: ["file_path", "content"],
  run({ file_path, content }) {
    mkdirSync(dirname(file_path), { recursive: true });
    writeFileSync(file_path, content);
    return `Wrote ${file_path}`;
  },
};

const bash: Tool<"command"> = {
  name: "Bash",
  description: "Run a shell command in the project's folder, and get its output.",
  parameters: ["command"],
  run: ({ command }) => runCommand(command),
};

export const tools: Tool[] = [read, write, bash];

function runCommand(command: string): Promise<string> {
  return new Promise((resolve, reject) => {
    const child = execFile("bash", ["-c", command], { timeout: 120_000 }, (error, out, err) => {
      if (!error) resolve(out + err || "(no output)");
      else reject(new Error(`the command ended with ${error.code ?? error.signal}\n${out}${err}`));
    });
    // Nobody will type anything, so a command that reads its input must not wait for it.
    child.stdin?.end();
  });
}

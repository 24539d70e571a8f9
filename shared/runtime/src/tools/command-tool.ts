// What the Bash tool says and shows, whatever runs its commands. Nothing here needs Node.
import type { Tool } from "../tool";
import { CappedOutput } from "./capped-output";
import { bashSpec } from "./specs";

export interface CommandContext {
  cwd: string;
  signal: AbortSignal;
  /** Takes standard output and standard error, as they arrive. */
  onOutput(text: string): void;
}

export type CommandEnd = { exitCode: number } | { killedBy: string } | { timeoutSeconds: number };

export type CommandRunner = (command: string, context: CommandContext) => Promise<CommandEnd>;

/** A command that prints without end must not flood a terminal or a log. */
const MAX_STREAMED_CHARS = 1_000_000;

export function commandTool(runCommand: CommandRunner): Tool<{ command: string }> {
  return {
    ...bashSpec,
    access: ({ command }) => ({ kind: "command", command }),
    async run({ command }, { projectDir, signal, emit }) {
      const output = new CappedOutput();
      const onOutput = (delta: string): void => {
        if (output.length < MAX_STREAMED_CHARS) emit({ type: "tool-output", delta });
        output.add(delta);
      };
      const problem = problemOf(await runCommand(command, { cwd: projectDir, signal, onOutput }));
      if (problem) throw new Error(`the command ${problem}\n${output}`.trimEnd());
      return [{ level: "tool-result", text: output.toString() || "(no output)" }];
    },
  };
}

function problemOf(end: CommandEnd): string | undefined {
  if ("timeoutSeconds" in end) return `was stopped at its time limit of ${end.timeoutSeconds} s`;
  if ("killedBy" in end) return `was ended by ${end.killedBy}`;
  return end.exitCode === 0 ? undefined : `failed with exit code ${end.exitCode}`;
}

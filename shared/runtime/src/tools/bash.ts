// The Bash tool.
import type { Env } from "../config";
import type { Tool } from "../tool";
import { bashSpec } from "./specs";

export interface BashOptions {
  /** Commands get this environment, without its API keys. */
  env: Env;
  seconds: number;
}

export function createBashTool({ env, seconds }: BashOptions): Tool<{ command: string }> {
  return {
    ...bashSpec,
    async run({ command }, { projectDir, signal }) {
      const { runCommand } = await import("./run-command");
      const options = { cwd: projectDir, env: withoutKeys(env), seconds, signal };
      const { output, problem } = await runCommand(command, options);
      if (problem) throw new Error(`the command ${problem}\n${output}`.trimEnd());
      return [{ level: "tool-result", text: output || "(no output)" }];
    },
  };
}

const KEY_NAME = /API_?KEY|^OPEN(AI|ROUTER)_.*(KEY|SECRET|HEADERS)/i;

/** Drops the keys, and any copy of one under another name. A short key is only a placeholder. */
function withoutKeys(env: Env): Env {
  const variables = Object.entries(env);
  const keys = variables.flatMap(([name, value = ""]) =>
    KEY_NAME.test(name) && value.trim().length >= 16 ? [value.trim()] : [],
  );
  return Object.fromEntries(
    variables.filter(
      ([name, value]) => !KEY_NAME.test(name) && !keys.some((key) => value?.includes(key)),
    ),
  );
}

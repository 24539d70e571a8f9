// The Bash tool on a real machine: the environment that its commands get.
import { type Env, isPlaceholderKey } from "../config";
import type { Tool } from "../tool";
import { commandTool } from "./command-tool";

export interface BashOptions {
  /** Commands get this environment, without its API keys. */
  env: Env;
  seconds: number;
}

export function createBashTool({ env, seconds }: BashOptions): Tool<{ command: string }> {
  return commandTool(async (command, context) => {
    const { runCommand } = await import("./run-command");
    return runCommand(command, {
      ...context,
      env: { ...withoutKeys(env), ...UNATTENDED },
      seconds,
    });
  });
}

/** Nobody is there to close an editor, page through output or type a password. */
const UNATTENDED: Env = {
  // `true` ends at once and leaves the text as it is, so `git commit --amend` keeps its message.
  ...setAll("EDITOR VISUAL GIT_EDITOR GIT_SEQUENCE_EDITOR GH_EDITOR HGEDITOR", "true"),
  ...setAll("JJ_EDITOR KUBE_EDITOR SUDO_EDITOR SVN_EDITOR SYSTEMD_EDITOR", "true"),
  ...setAll("PAGER GIT_PAGER GH_PAGER MANPAGER AWS_PAGER SYSTEMD_PAGER", "cat"),
  ...setAll("SSH_ASKPASS SUDO_ASKPASS", "false"),
  // Empty, this also turns off git's `core.askPass`. Stored credentials still work.
  GIT_ASKPASS: "",
  GIT_TERMINAL_PROMPT: "0",
  GCM_INTERACTIVE: "never",
  SSH_ASKPASS_REQUIRE: "never",
};

function setAll(names: string, value: string): Env {
  return Object.fromEntries(names.split(" ").map((name) => [name, value]));
}

const KEY_NAME = /API_?KEY|^OPEN(AI|ROUTER)_.*(KEY|SECRET|HEADERS)/i;

/** Drops the keys, and any copy of one under another name. */
export function withoutKeys(env: Env): Env {
  const variables = Object.entries(env);
  const keys = variables.flatMap(([name, value = ""]) =>
    KEY_NAME.test(name) && !isPlaceholderKey(value.trim()) ? [value.trim()] : [],
  );
  return Object.fromEntries(
    variables.filter(
      ([name, value]) => !KEY_NAME.test(name) && !keys.some((key) => value?.includes(key)),
    ),
  );
}

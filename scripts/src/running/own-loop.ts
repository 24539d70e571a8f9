// Runs an agent that has a loop of its own, as in stages 1 to 6. It knows only `-p` and three
// variables, so the course chooses its model and traces its requests from outside.
import { startPracticeModel } from "@petite/practice-model";
import { modelConfig } from "@petite/runtime/config";
import { modelEnv } from "../course/model-env";
import { note } from "../terminal";
import { startRelay } from "./relay";

interface Options {
  model?: string;
  trace?: boolean;
}

/** The `openai` package refuses to start without a key, even if the server needs none. */
const NO_KEY = "none";

/** Serves the agent's model for as long as `work` takes, and gives it the agent's environment. */
export async function withModel(
  { model, trace }: Options,
  work: (env: NodeJS.ProcessEnv) => Promise<void>,
): Promise<void> {
  const env = modelEnv();
  const config = modelConfig(env, model);
  const practice = config ? undefined : await startPracticeModel();
  if (practice) note("no key or server is set, so the offline practice model answers");
  const baseUrl = config?.baseUrl ?? practice?.url ?? "";
  const relay = trace ? await startRelay(baseUrl, console.error) : undefined;
  try {
    await work({
      ...env,
      OPENAI_BASE_URL: relay?.url ?? baseUrl,
      OPENAI_API_KEY: config?.apiKey ?? NO_KEY,
      PETITE_MODEL: config?.model ?? "practice",
    });
  } finally {
    relay?.close();
    await practice?.close();
  }
}

/** Undefined at Ctrl-D or `/exit`. The terminal is let go of after each, for the agent to use. */
export async function askForPrompt(): Promise<string | undefined> {
  const { createInterface } = await import("node:readline");
  const lines = createInterface({ input: process.stdin, output: process.stderr, prompt: "> " });
  try {
    lines.prompt();
    for await (const line of lines) {
      if (line.trim()) return line.trim() === "/exit" ? undefined : line;
      lines.prompt();
    }
    process.stderr.write("\n");
    return undefined;
  } finally {
    lines.close();
  }
}

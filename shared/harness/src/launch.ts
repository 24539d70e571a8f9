// Launches an agent once, in a project of its own, and rules out the failures that are not subtle.
import { CheckFailed, type Finding } from "./check";
import { type Exit, isolatedEnv, runProcess } from "./process";
import { makeProject } from "./project";
import type { Random } from "./random";
import { describeRun, type Run } from "./run";
import { type ScriptedServer, startServer } from "./server";
import type { Setup } from "./setup";

export interface AgentUnderTest {
  /** The command line, to which `-p "prompt"` is added. It runs in the temporary project. */
  argv: readonly string[];
  timeoutMs?: number;
  signal?: AbortSignal;
}

const DEFAULT_TIMEOUT_MS = 15_000;

export async function launch(
  agent: AgentUnderTest,
  setup: Setup,
  random: Random,
  folder: string,
): Promise<Run> {
  const decoys = setup.decoy === false ? [] : [random.skill()];
  const skills = [...(setup.skills ?? []), ...decoys];
  const { projectDir, homeDir, files } = makeProject(folder, skills, setup.files);

  const answer = `answer-${random.word()}`;
  let lastSaid = answer;
  const server = await startServer((request, index) => {
    const reply = setup.replies?.[index] ?? { say: answer };
    const action = typeof reply === "function" ? reply(request.messages.at(-1)?.text ?? "") : reply;
    if ("say" in action) lastSaid = action.say;
    return action;
  });
  const prompts = [setup.prompt].flat();
  const { argv, signal, timeoutMs = DEFAULT_TIMEOUT_MS } = agent;
  const model = { OPENAI_BASE_URL: server.url, OPENAI_API_KEY: "unused", PETITE_MODEL: "scripted" };
  const env = { ...isolatedEnv(homeDir), ...model, ...setup.env };
  const command = [...argv, ...prompts.flatMap((prompt) => ["-p", prompt])];
  const exit = await runProcess(command, { cwd: projectDir, env, timeoutMs, signal });
  server.close();

  const scene = { files, prompts };
  const trouble = diagnose(exit, server, setup, timeoutMs);
  if (trouble) throw new CheckFailed({ ...trouble, scene });
  const run = describeRun(exit, server.requests, projectDir, scene);
  for (const { name, secret } of decoys) {
    const cause = `The body of ${name} reached the model, although nothing asked for that skill.`;
    run.sent.lacks(secret, cause);
  }
  if (!setup.mayStop) run.stdout.contains(lastSaid, "The agent did not print the model's answer.");
  return run;
}

function diagnose(
  exit: Exit,
  { requests, strays }: ScriptedServer,
  { mayStop }: Setup,
  timeoutMs: number,
): Omit<Finding, "scene"> | undefined {
  const actual = { label: "its output", text: `${exit.stderr}${exit.stdout}`.trim() };
  if (exit.startError) {
    const cause = "The agent's command could not be started. Check its spelling and its path.";
    const error = { label: "the error", text: exit.startError };
    return { kind: "cannot-start", expected: "the agent to start", actual: error, cause };
  }
  if (exit.timedOut) {
    const cause =
      requests.length > 0
        ? `The agent never stopped, after ${requests.length} request(s). Look for an endless loop.`
        : "The agent never stopped and never called the model. Look for an endless loop.";
    const expected = `the agent to finish within ${timeoutMs / 1000} s`;
    return { kind: "hang", expected, actual, cause };
  }
  if (mayStop) return undefined;
  const expected = "a POST to $OPENAI_BASE_URL/chat/completions";
  if (requests.length === 0 && strays.length > 0) {
    const cause = "The agent reached the server, but with something other than a chat request.";
    const arrived = { label: "what arrived", text: strays.join("\n") };
    return { kind: "no-request", expected, actual: arrived, cause };
  }
  if (exit.code !== 0) {
    const how = exit.code === null ? "was killed by a signal" : `exited with ${exit.code}`;
    const cause = `The agent crashed: it ${how}. Its own output says why.`;
    return { kind: "crash", expected: "the agent to answer and exit with 0", actual, cause };
  }
  if (requests.length === 0) {
    const cause = "The agent exited without ever calling the model.";
    return { kind: "no-request", expected, actual, cause };
  }
  return undefined;
}

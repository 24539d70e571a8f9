// `petite -p`: answers the prompts on the command line, and ends.
import { isatty } from "node:tty";
import { type AgentEvent, Failure, type Turn, UsageError } from "@petite/runtime";
import { note, Printer } from "@petite/runtime/cli/printer";
import { AnswerCut } from "@petite/runtime/model";
import { Assistant, type Audience } from "../core/assistant";
import { currentSkills } from "../skills/skill-index";
import { printJson } from "./json";
import { type Options, PROMPT_EXAMPLE } from "./options";
import { readPipedInput } from "./piped-input";

export async function answerPrompts(options: Options): Promise<void> {
  const printer = new Printer(options.trace ?? false);
  let unanswered = options.prompts.length || 1;
  // A reader may have enough of the last answer, as `head` does. Before that, work is left undone.
  process.stdout.prependListener("error", ({ code }: NodeJS.ErrnoException) => {
    if (code !== "EPIPE" || unanswered === 0) return;
    note("error: the output was closed before the work was done\n  fix: read it to its end");
    process.exitCode = 1;
  });
  const emit = (event: AgentEvent): void => {
    if (event.type === "answer") unanswered--;
    if (options.json) printJson(event);
    if (!options.json || event.type !== "answer") printer.show(event);
  };
  try {
    await runPrompts(options, emit);
  } catch (error) {
    if (options.json && error instanceof Failure) {
      printJson({ type: "error", message: error.message, exitCode: error.exitCode });
    } else if (error instanceof AnswerCut) printer.showUnfinished();
    throw error;
  }
}

async function runPrompts(options: Options, emit: Audience["emit"]): Promise<void> {
  const isPromptPiped = options.prompts.length === 0;
  const piped = options.stdin === false ? "" : await readPipedInput(options.stdin ?? false);
  const prompts = isPromptPiped && piped ? [piped] : options.prompts;
  if (prompts.length === 0) {
    throw new UsageError("there is no prompt, and no terminal for a conversation", PROMPT_EXAMPLE);
  }

  const assistant = await Assistant.open(options);
  for (const notice of assistant.notices) note(`[agent] ${notice}`);
  const questions = isatty(2)
    ? (await import("../terminal/questions")).openQuestions(assistant)
    : undefined;
  // Ctrl-C ends the whole process, so nothing has to stop a single turn.
  const audience: Audience = { emit, signal: new AbortController().signal, ask: questions?.ask };
  try {
    for (const [index, prompt] of prompts.entries()) {
      const input = index === 0 && !isPromptPiped ? piped : "";
      const finished = (await questions?.finish(prompt)) ?? prompt;
      await assistant.run(await prepare(assistant, finished, input), audience);
    }
  } finally {
    questions?.close();
    await assistant.connection.close();
  }
}

/** Piped text is data. It may be a skill's arguments, but never names a skill or sets a flag. */
async function prepare(assistant: Assistant, prompt: string, piped: string): Promise<Turn> {
  if (!piped) return assistant.prepare(prompt);
  if (!prompt.trimStart().startsWith("/")) return assistant.prepare(`${prompt}\n\n${piped}`);
  const { invocationOf } = await import("../skills/invocation");
  const found = currentSkills(assistant.places);
  const isTyped = invocationOf(prompt, found.skills)?.command;
  if (!isTyped && !piped.trimStart().startsWith("/")) {
    return assistant.prepare(`${prompt}\n\n${piped}`, found);
  }
  const turn = assistant.prepare(prompt, found);
  return { ...turn, user: [...turn.user, { level: "prompt", text: piped }] };
}

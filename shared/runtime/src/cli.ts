// Runs an agent as a command: `<agent> -p "prompt"`.
import { homedir } from "node:os";
import { isatty } from "node:tty";
import { askFirst } from "./cli/ask";
import { checkTurn } from "./cli/check-turn";
import { HELP, type Options, parseOptions } from "./cli/options";
import { endQuietlyOnClosedPipe, note, Printer, print } from "./cli/printer";
import { readLimits } from "./config";
import { Failure } from "./diagnostics";
import { runTurn } from "./loop";
import { AnswerCut, connect } from "./model";
import type { Session } from "./session";
import { baseTools } from "./tools";
import type { Agent } from "./turn";

export function runCli(agent: Agent): void {
  endQuietlyOnClosedPipe();
  main(agent).catch((error: unknown) => {
    // Anything but a Failure is a bug, and its stack trace is the best help there is.
    if (!(error instanceof Failure)) throw error;
    note(`error: ${error.message}`);
    process.exitCode = error.exitCode;
  });
}

async function main(agent: Agent): Promise<void> {
  const options = parseOptions(process.argv.slice(2));
  if (options.help) print(HELP);
  else await converse(agent, options);
}

async function converse(agent: Agent, options: Options): Promise<void> {
  const { env } = process;
  const { maxSteps, bashSeconds, catalogBudget } = readLimits(env);
  const { model, practice, close } = await connect(env, options.model);
  if (practice) note("[agent] no key or server is set, so the offline practice model answers");

  const printer = new Printer(options.trace);
  const projectDir = process.cwd();
  const secrets = new Set<string>();
  const asks = !practice && isatty(0);
  const session: Session = {
    model,
    tools: baseTools({ env, seconds: bashSeconds }),
    history: [],
    projectDir,
    emit: (event) => printer.show(event),
    // Ctrl-C ends the whole process, so nothing has to stop a single turn.
    signal: new AbortController().signal,
    maxSteps,
    approve: asks ? (call, args) => askFirst(call, args, secrets) : undefined,
    secrets,
  };
  try {
    for (const prompt of options.prompts) {
      const turn = checkTurn(agent({ prompt, projectDir, homeDir: homedir(), catalogBudget }));
      await runTurn({ ...turn, shownPrompt: turn.shownPrompt ?? prompt }, session);
    }
  } catch (error) {
    if (error instanceof AnswerCut) printer.showUnfinished();
    throw error;
  } finally {
    await close();
  }
}

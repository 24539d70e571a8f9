// The command line that every stage's agent takes.
import { UsageError } from "../diagnostics";
import { agentOptions, parseFlags } from "./flags";

export const HELP = `Usage: <agent> -p "prompt" [options]

Runs the agent in the current folder. The answer goes to stdout, and all else to stderr.
With no prompt, in a terminal, it starts a conversation.

  -p, --prompt <text>  what to ask; repeat it for more turns of one conversation
      --model <name>   the model to use, instead of PETITE_MODEL
      --trace          show each request as the model gets it
  -h, --help           show this help

Set OPENROUTER_API_KEY, OPENAI_API_KEY or OPENAI_BASE_URL to use a real model.
With none of them, the offline practice model answers.`;

export interface Options {
  prompts: string[];
  model?: string;
  trace: boolean;
  help: boolean;
}

const EXAMPLE = 'pass one in quotes, as in -p "What skills do you have?"';

/** With no prompt, an agent needs a terminal, in which it holds a conversation. */
export function parseOptions(args: string[], hasTerminal = false): Options {
  type Values = Partial<Options> & { prompt: string[] };
  const { values, words } = parseFlags<Values>(args, agentOptions(EXAMPLE), "--help");
  const { prompt: prompts, model, trace = false, help = false } = values;
  if (words[0] !== undefined) {
    throw new UsageError(`"${words[0]}" is not part of a prompt`, EXAMPLE);
  }
  if (prompts.length === 0 && !help && !hasTerminal) {
    throw new UsageError("there is no prompt", EXAMPLE);
  }
  return { prompts, model, trace, help };
}

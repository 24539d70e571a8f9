// The command line that every stage's agent takes.
import { parseArgs } from "node:util";
import { UsageError } from "../diagnostics";

export const HELP = `Usage: <agent> -p "prompt" [options]

Runs the agent in the current folder. The answer goes to stdout, and all else to stderr.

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

export function parseOptions(args: string[]): Options {
  // Strict parsing would refuse a prompt that starts with a dash.
  const { tokens } = parseArgs({
    args,
    strict: false,
    tokens: true,
    options: {
      prompt: { type: "string", short: "p" },
      model: { type: "string" },
      help: { type: "boolean", short: "h" },
    },
  });
  const options: Options = { prompts: [], trace: false, help: false };
  for (const token of tokens) {
    if (token.kind === "positional") {
      throw new UsageError(`"${token.value}" is not part of a prompt`, EXAMPLE);
    }
    if (token.kind !== "option") continue;
    if (token.name === "prompt") options.prompts.push(token.value ?? "");
    else if (token.name === "model") options.model = modelName(token.value);
    else if (token.name === "trace" || token.name === "help") options[token.name] = true;
    else throw new UsageError(`there is no option ${token.rawName}`, "see --help");
  }
  if (options.help) return options;
  if (options.prompts.length === 0) throw new UsageError("there is no prompt", EXAMPLE);
  if (options.prompts.some((prompt) => !prompt.trim())) {
    throw new UsageError("the prompt is empty", EXAMPLE);
  }
  return options;
}

function modelName(value: string | undefined): string {
  if (value && !value.startsWith("-")) return value;
  throw new UsageError("--model has no name after it", "write --model <name>");
}

// The command line of `petite`. Node's own parser is used because it costs no start-up time.
import { parseArgs } from "node:util";
import { nearNames, UsageError } from "@petite/runtime";

export const AUTHOR_COMMANDS = ["skills", "explain", "init", "doctor"];

export const HELP = `Usage: petite [options]              start a conversation in this folder
       petite -p "prompt" [options]  answer one prompt; piped input is added

Options:
  -p, --prompt <text>  what to ask; repeat it for more turns
  -y, --yes            allow every command, write and read without asking
      --json           print events as JSON lines instead of the answer
      --model <name>   the model to use, instead of PETITE_MODEL
      --stdin          wait for piped input, however late it starts
      --no-stdin       leave standard input alone
      --trace          show each request as the model gets it
  -h, --help           show this help
  -v, --version        show the version

Commands (each has its own --help):
  init                 write the sample skills into this project
  skills               list, search, create and lint skills
  explain "prompt"     show the request for a prompt, and why, with no model
  doctor               test the configured server

Set OPENROUTER_API_KEY, OPENAI_API_KEY or OPENAI_BASE_URL, in the environment or
in .env, to use a real model. With none, the offline practice model answers.
petite is no sandbox: a command that you allow runs as you.`;

export interface Options {
  prompts: string[];
  model?: string;
  /** Unset, petite waits a short while for piped input to start. */
  stdin?: boolean;
  yes?: boolean;
  json?: boolean;
  trace?: boolean;
  help?: boolean;
  version?: boolean;
}

const FLAGS = {
  prompt: { type: "string", short: "p" },
  model: { type: "string" },
  yes: { type: "boolean", short: "y" },
  json: { type: "boolean" },
  stdin: { type: "boolean" },
  "no-stdin": { type: "boolean" },
  trace: { type: "boolean" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
} as const;

export const PROMPT_EXAMPLE = 'pass one in quotes, as in petite -p "What skills do you have?"';

export function parseOptions(args: string[]): Options {
  // Strict parsing would refuse a prompt that starts with a dash.
  const { tokens } = parseArgs({ args, options: FLAGS, strict: false, tokens: true });
  const options: Options = { prompts: [] };
  for (const token of tokens) {
    if (token.kind === "positional") throw strayWord(token.value);
    if (token.kind !== "option") continue;
    if (!Object.hasOwn(FLAGS, token.name)) throw unknownOption(token.rawName);
    const name = token.name as keyof typeof FLAGS;
    if (name === "prompt") options.prompts.push(promptFrom(token.value));
    else if (name === "model") options.model = modelFrom(token.value);
    else if (token.value !== undefined) {
      throw new UsageError(`${token.rawName} takes no value`, "write it alone, or leave it out");
    } else if (name === "no-stdin") options.stdin = false;
    else options[name] = true;
  }
  return options;
}

function promptFrom(value = ""): string {
  if (!value.trim()) throw new UsageError("the prompt is empty", PROMPT_EXAMPLE);
  if (/^(?:-y|--[a-z-]+)$/.test(value) && (value === "-y" || value.slice(2) in FLAGS)) {
    throw new UsageError(`-p is followed by ${value}, not by a prompt`, PROMPT_EXAMPLE);
  }
  return value;
}

function modelFrom(value: string | undefined): string {
  if (value && !value.startsWith("-")) return value;
  throw new UsageError("--model has no name after it", "write --model <name>");
}

function strayWord(word: string): UsageError {
  if (AUTHOR_COMMANDS.includes(word)) {
    return new UsageError(`the command ${word} has to come first`, `write petite ${word} …`);
  }
  const [near] = nearNames(word, AUTHOR_COMMANDS);
  const fix = near ? `did you mean petite ${near}?` : `for a prompt, ${PROMPT_EXAMPLE}`;
  return new UsageError(`"${word}" is not a command`, fix);
}

function unknownOption(typed: string): UsageError {
  const [near] = nearNames(typed.replace(/^-+/, ""), Object.keys(FLAGS));
  const fix = near ? `did you mean --${near}?` : "see petite --help";
  return new UsageError(`there is no option ${typed}`, fix);
}

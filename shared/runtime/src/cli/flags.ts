// Reads a command line with commander, and words its mistakes as petite's other errors are worded.
import { Command, CommanderError, Option } from "commander";
import { Failure, UsageError } from "../diagnostics";
import { nearNames } from "../near-names";

export interface Flags<Values> {
  values: Values;
  /** The words that belong to no option. */
  words: string[];
}

/** `help` is where to look after an unknown option, such as `petite --help`. */
export function parseFlags<Values>(args: string[], options: Option[], help: string): Flags<Values> {
  const command = new Command()
    .helpOption(false)
    .allowUnknownOption()
    .allowExcessArguments()
    .exitOverride()
    .configureOutput({ outputError: () => {} });
  for (const option of options) command.addOption(option);
  try {
    command.parse(args, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    // The last option has no value. Its own parser says best what is wrong with an empty one.
    if (error.code === "commander.optionMissingArgument") {
      return parseFlags([...args, ""], options, help);
    }
    throw new UsageError(error.message.replace("error: ", ""), `see ${help}`);
  }
  const unknown = command.args.find((word) => /^-./.test(word));
  if (unknown) throw unknownOption(unknown, options, help);
  return { values: command.opts() as Values, words: command.args };
}

/** Runs the subcommand that `args` names, out of those that `addCommands` gives the program. */
export async function parseCommands(
  name: string,
  args: string[],
  addCommands: (program: Command) => void,
): Promise<void> {
  const program = new Command(name).exitOverride().configureOutput({ outputError: () => {} });
  addCommands(program);
  try {
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    if (error instanceof Error && "syscall" in error) {
      throw new Failure(
        error.message,
        "check that the folder exists, and that you may write to it",
      );
    }
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) return;
    const message = error.message.replace("error: ", "").replace("\n(", " (");
    const isExcess = error.code === "commander.excessArguments";
    throw new UsageError(
      error.code === "commander.help" ? "no command was given" : message,
      `${isExcess ? "put text with spaces in quotes, or " : ""}see ${name} ${args[0]} --help`,
    );
  }
}

function unknownOption(word: string, options: Option[], help: string): UsageError {
  const [flag = ""] = word.split("=");
  if (options.some(({ long }) => long === flag)) {
    return new UsageError(`${flag} takes no value`, "write it alone, or leave it out");
  }
  const names = options.map((option) => option.name());
  const [near] = nearNames(flag.replace(/^-+/, ""), names);
  const fix = near ? `did you mean --${near}?` : `see ${help}`;
  return new UsageError(`there is no option ${flag}`, fix);
}

/** The options that a stage's agent and `petite` share. `example` is the fix for an empty prompt. */
export function agentOptions(example: string): Option[] {
  const addPrompt = (prompt: string, earlier: string[]): string[] => {
    if (!prompt.trim()) throw new UsageError("the prompt is empty", example);
    return [...earlier, prompt];
  };
  return [
    new Option("-p, --prompt <text>").argParser(addPrompt).default([]),
    new Option("--model <name>").argParser(modelName),
    new Option("--trace"),
    new Option("-h, --help"),
  ];
}

function modelName(value: string): string {
  if (value && !value.startsWith("-")) return value;
  throw new UsageError("--model has no name after it", "write --model <name>");
}

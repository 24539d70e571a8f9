// The usage line and the help page of a command.
import {
  argumentsOf,
  flagOf,
  isSensitive,
  MASK,
  type NamedArgument,
  optionsOf,
} from "./arguments.ts";
import { toText } from "./convert.ts";
import { describeExpected } from "./rules.ts";
import type { Argument, TypedCommand } from "./types.ts";
import { quote } from "./words.ts";

export function formatUsage(name: string, command: TypedCommand): string {
  const parts = argumentsOf(command).map((named) =>
    named.argument.required ? syntaxOf(named) : `[${syntaxOf(named)}]`,
  );
  return [`Usage: /${name.replace(/^\//, "")}`, ...parts].join(" ");
}

export function formatHelp(name: string, command: TypedCommand): string {
  const entries = argumentsOf(command).map((named) =>
    [`  ${syntaxOf(named)}`, ...explain(named.argument)].join("\n").replaceAll("\n", "\n      "),
  );
  const list = ["Arguments:", ...entries, "  -h, --help\n      Show this help"].join("\n");
  return [formatUsage(name, command), command.description?.trim(), list]
    .filter(Boolean)
    .join("\n\n");
}

function syntaxOf({ name, argument }: NamedArgument): string {
  if (argument.position !== undefined) return `<${name}${argument.rest ? "..." : ""}>`;
  if (argument.type === "boolean") return `--[no-]${flagOf(name).slice(2)}`;
  return `${flagOf(name)} <${valueHint(argument)}>`;
}

function valueHint(argument: Argument): string {
  switch (argument.type) {
    case "string":
      return argument.format ?? "text";
    case "enum":
      return argument.values.join("|");
    case "multi-enum":
      return `${argument.values.join("|")},...`;
    case "string-list":
      return "item,...";
    case "key-value":
      return "key=value,...";
    default:
      return argument.type;
  }
}

function explain(argument: Argument): string[] {
  const show = (value: unknown): string => quote(toText(argument, value));
  const facts = [`Expects ${describeExpected(argument)}`];
  if (argument.required) facts.push("required");
  if (argument.default !== undefined) {
    facts.push(`default: ${isSensitive(argument) ? MASK : show(argument.default)}`);
  }
  const options = optionsOf(argument)
    .filter((option) => option.description)
    .map((option) => `  ${option.value}: ${option.description}`);
  const examples = (argument.examples ?? []).map((example) => `Example: ${show(example)}`);
  const description = (argument.description ?? argument.title)?.trim();
  return [...(description ? [description] : []), facts.join("; "), ...options, ...examples];
}

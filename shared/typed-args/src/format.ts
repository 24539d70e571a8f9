// Writes values as the text that parses back to them.
import { argumentsOf, flagOf, type NamedArgument } from "./arguments.ts";
import { toText } from "./convert.ts";
import { scanArguments } from "./scan.ts";
import type { TypedCommand, Values } from "./types.ts";
import { valueAt } from "./values.ts";
import { quote } from "./words.ts";

export function formatArguments(
  command: TypedCommand,
  values: Values,
  additionalInput = "",
): string {
  const parts: string[] = [];
  // After an unset positional argument, a bare word would land in its place.
  let inPosition = true;
  for (const named of argumentsOf(command)) {
    const { argument } = named;
    const value = valueAt(values, named.name);
    const swallowsInput = argument.rest === true && additionalInput !== "";
    inPosition &&= value !== undefined && argument.position !== undefined && !swallowsInput;
    if (value === undefined) continue;
    parts.push(inPosition ? quote(toText(argument, value)) : formatFlag(named, value));
  }
  const text = parts.join(" ");
  return additionalInput === "" ? text : withAdditionalInput(command, text, additionalInput);
}

function formatFlag({ name, argument }: NamedArgument, value: unknown): string {
  const flag = flagOf(name);
  if (argument.type === "boolean") return value ? flag : `--no${flag.slice(1)}`;
  return `${flag} ${quote(toText(argument, value))}`;
}

function withAdditionalInput(command: TypedCommand, text: string, input: string): string {
  const quoted = `${text} -- ${quote(input)}`.trimStart();
  if (scanArguments(command, quoted).spare.length > 0) return quoted;
  // An unset positional argument would take that word. Only unknown flags pass it by.
  const words = input.split(/ (?=-)/).map((word) => word.replace(/["' ]/g, "\\$&"));
  return [text, ...words].join(" ").trimStart();
}

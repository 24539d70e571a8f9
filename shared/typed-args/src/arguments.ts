// Small facts about a command's arguments: their flags, their order and their kinds.
import type { Argument, ListArgument, TypedCommand } from "./types.ts";

export interface NamedArgument {
  name: string;
  argument: Argument;
}

export const MASK = "********";

/** `registry.url`, `dry_run` and `dryRun` give `--registry-url` and `--dry-run`. */
export function flagOf(name: string): string {
  const words = name.replace(/([a-z0-9])([A-Z])/g, "$1-$2").replace(/[._]/g, "-");
  return `--${words.toLowerCase()}`;
}

/** The positional arguments in their order, then the others as they were declared. */
export function argumentsOf(command: TypedCommand): NamedArgument[] {
  const rank = ({ argument }: NamedArgument): number => argument.position ?? Number.MAX_VALUE;
  return Object.entries(command.arguments)
    .map(([name, argument]) => ({ name, argument }))
    .sort((a, b) => rank(a) - rank(b));
}

export function positionalsOf(command: TypedCommand): NamedArgument[] {
  return argumentsOf(command).filter(({ argument }) => argument.position !== undefined);
}

/** How a message refers to an argument: the way that it is usually typed. */
export function labelOf({ name, argument }: NamedArgument): string {
  return argument.position === undefined ? flagOf(name) : `<${name}>`;
}

export function isList(argument: Argument): argument is ListArgument {
  return ["multi-enum", "string-list", "key-value"].includes(argument.type);
}

export function isSensitive(argument: Argument): boolean {
  if (argument.type !== "string") return false;
  return argument.sensitive === true || argument.ui?.widget === "secret";
}

export function hasSecrets(command: TypedCommand): boolean {
  return Object.values(command.arguments).some(isSensitive);
}

export interface Option {
  value: string;
  description?: string;
}

export function optionsOf(argument: Argument): Option[] {
  if (!("values" in argument)) return [];
  const descriptions = new Map(Object.entries(argument.optionDescriptions ?? {}));
  return argument.values.map((value) => ({ value, description: descriptions.get(value) }));
}

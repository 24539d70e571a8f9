// Completes the flag or the value at the cursor.
import { argumentsOf, flagOf, isList, isSensitive, type Option, optionsOf } from "./arguments.ts";
import { toText } from "./convert.ts";
import { type Scan, scanArguments, type Use } from "./scan.ts";
import type { Argument, TypedCommand } from "./types.ts";
import { quote, type Word } from "./words.ts";

export interface Completion {
  /** What to show in a menu. */
  label: string;
  description?: string;
  /** What replaces the input from `start` up to the cursor. */
  text: string;
  start: number;
}

/** Stands for the cursor, so that the grammar sees a word there even before one is begun. */
const CURSOR = "\0";

/** `textBeforeCursor` is what follows the command's name. */
export function complete(command: TypedCommand, textBeforeCursor: string): Completion[] {
  const scan = scanArguments(command, textBeforeCursor + CURSOR);
  const word = scan.words.at(-1);
  if (!word) return [];
  const use = scan.uses.find(({ value }) => value?.end === word.end);
  const values = use?.value ? completeValue(use, use.value) : [];
  if (use?.flag || scan.endOfFlags || word.quoted) return values;
  return [...values, ...completeFlag(command, scan, word)];
}

function completeFlag(command: TypedCommand, scan: Scan, word: Word): Completion[] {
  const flags = argumentsOf(command).flatMap(({ name, argument }) => {
    const isGiven = scan.uses.some((use) => use.name === name && use.value !== word);
    if (isGiven && !(isList(argument) && argument.occurrence !== "error")) return [];
    const flag = flagOf(name);
    const spellings = argument.type === "boolean" ? [flag, `--no${flag.slice(1)}`] : [flag];
    return spellings.map((label) => ({ label, description: argument.description }));
  });
  return [...flags, { label: "--help", description: "Show help" }]
    .filter(({ label }) => label.startsWith(word.text.slice(0, -CURSOR.length)))
    .map((flag) => ({ ...flag, text: flag.label, start: word.start }));
}

function completeValue({ argument }: Use, word: Word): Completion[] {
  const typed = word.text.slice(0, -CURSOR.length);
  const items = isList(argument) ? typed.split(",") : [typed];
  const begun = (items.pop() ?? "").trimStart().toLowerCase();
  return suggestionsFor(argument)
    .filter(({ value }) => value.toLowerCase().startsWith(begun) && !items.includes(value))
    .map(({ value, description }) => {
      const text =
        argument.type === "multi-enum"
          ? toText(argument, [...items.map((item) => item.trim()), value])
          : [...items, value].join(",");
      return { label: value, description, text: quote(text), start: word.start };
    });
}

function suggestionsFor(argument: Argument): Option[] {
  if ("values" in argument) return optionsOf(argument);
  if (argument.type === "boolean") return [{ value: "true" }, { value: "false" }];
  if (isSensitive(argument)) return [];
  const known = [argument.default, ...(argument.examples ?? [])].filter((v) => v !== undefined);
  return [...new Set(known.map((value) => toText(argument, value)))].map((value) => ({ value }));
}

// Keeps sensitive values out of history and logs.
import { argumentsOf, hasSecrets, isSensitive, MASK } from "./arguments.ts";
import { toSafeJson } from "./render.ts";
import { isFlag, scanArguments } from "./scan.ts";
import type { TypedCommand, Values } from "./types.ts";
import { valueAt } from "./values.ts";
import { quote, type Word } from "./words.ts";

/** The text as typed, valid or not, with a mask of fixed length over each sensitive value. */
export function maskArguments(command: TypedCommand, text: string): string {
  if (!hasSecrets(command)) return text;
  let masked = "";
  let at = 0;
  for (const { start, end } of secretWords(command, text).sort((a, b) => a.start - b.start)) {
    if (start >= at) masked += text.slice(at, start) + MASK;
    at = Math.max(at, end);
  }
  return masked + text.slice(at);
}

function secretWords(command: TypedCommand, text: string): Word[] {
  const { words, uses, spare } = scanArguments(command, text);
  const secrets = uses.filter((use) => isSensitive(use.argument));
  // An unclosed quote may have swallowed a sensitive flag and its value.
  const unclosed = [...uses.map((use) => use.value), ...words].find((word) => word?.unclosed);
  // A secret that has not arrived may start with a dash, or follow a misspelt flag.
  const isAstray = argumentsOf(command).some(
    ({ name, argument }) =>
      isSensitive(argument) && !secrets.findLast((use) => use.name === name)?.value,
  );
  const unknownFlags = new Set<Word | undefined>(isAstray ? spare.filter(isFlag) : []);
  const suspects = words.filter(
    (word, index) =>
      unknownFlags.has(word) || (unknownFlags.has(words[index - 1]) && !word.text.startsWith("--")),
  );
  return [...secrets.map((use) => use.value), unclosed, ...suspects].filter(
    (word) => word !== undefined,
  );
}

/** Every spelling that a sensitive value may have in a log, the longest first. */
export function secretValues(command: TypedCommand, values: Values): string[] {
  const secrets = argumentsOf(command).flatMap(({ name, argument }) => {
    const value = valueAt(values, name);
    return isSensitive(argument) && typeof value === "string" ? [value] : [];
  });
  return spellingsOf(secrets);
}

/** The same for text as it was typed, valid or not: all that `maskArguments` would cover. */
export function secretsInText(command: TypedCommand, text: string): string[] {
  const words = hasSecrets(command) ? secretWords(command, text) : [];
  return spellingsOf(words.flatMap((word) => [word.text, text.slice(word.start, word.end)]));
}

function spellingsOf(secrets: string[]): string[] {
  const inner = (json: string): string => json.slice(1, -1);
  const spellings = secrets.filter(Boolean).flatMap((value) => {
    const plain = [value, quote(value), inner(toSafeJson(value))];
    return [...plain, ...plain.map((text) => inner(JSON.stringify(text)))];
  });
  return [...new Set(spellings)].sort((a, b) => b.length - a.length);
}

// The grammar: decides which argument each word belongs to, without judging any value.
// The parser, the completions and the masking all start here, so they cannot disagree.
import { argumentsOf, flagOf, type NamedArgument, positionalsOf } from "./arguments.ts";
import { toBoolean } from "./convert.ts";
import type { TypedCommand } from "./types.ts";
import { splitWords, type Word } from "./words.ts";

/** One mention of an argument: `--flag`, `--flag value`, `--flag=value` or a positional word. */
export interface Use extends NamedArgument {
  flag?: Word;
  value?: Word;
  negated?: boolean;
}

export interface Scan {
  words: Word[];
  uses: Use[];
  /** Unknown flags and words that no argument takes. */
  spare: Word[];
  help: boolean;
  /** The `--` after which nothing is a flag. */
  endOfFlags?: Word;
}

export function scanArguments(command: TypedCommand, source: string): Scan {
  const words = splitWords(source);
  const scan: Scan = { words, uses: [], spare: [], help: false };
  const flags = flagsOf(command);
  const loose: Word[] = [];
  for (const [index, word] of words.entries()) {
    if (scan.uses.at(-1)?.value === word) continue;
    if (scan.endOfFlags || !isFlag(word)) loose.push(word);
    else if (word.text === "--") scan.endOfFlags = word;
    else if (word.text === "--help" || word.text === "-h") scan.help = true;
    else {
      const use = readFlag(flags, source, word, words[index + 1]);
      if (use) scan.uses.push(use);
      else scan.spare.push(word);
    }
  }
  const left = fillPositions(command, scan.uses, loose);
  scan.spare = [...scan.spare, ...left].sort((a, b) => a.start - b.start);
  return scan;
}

/** `-5`, `-.5` and a lone `-` are values. */
export function isFlag(word: Word): boolean {
  return !word.quoted && /^-[-A-Za-z]/.test(word.text);
}

function flagsOf(command: TypedCommand): Map<string, Use> {
  const flags = new Map<string, Use>();
  for (const named of argumentsOf(command)) {
    const flag = flagOf(named.name);
    flags.set(flag, named);
    if (named.argument.type === "boolean") {
      flags.set(`--no${flag.slice(1)}`, { ...named, negated: true });
    }
  }
  return flags;
}

function readFlag(
  flags: Map<string, Use>,
  source: string,
  flag: Word,
  next: Word | undefined,
): Use | undefined {
  const [, name, inline] = /^--([^=]+)(?:=(.*))?$/s.exec(flag.text) ?? [];
  const known = name === undefined ? undefined : flags.get(flagOf(name));
  if (!known) return undefined;
  if (inline !== undefined) {
    const start = source.indexOf("=", flag.start) + 1;
    return { ...known, flag, value: { ...flag, text: inline, start } };
  }
  return { ...known, flag, value: next && takesAsValue(known, next) ? next : undefined };
}

function takesAsValue({ argument, negated }: Use, next: Word): boolean {
  if (argument.type === "boolean") return !negated && toBoolean(next.text) !== undefined;
  return !(isFlag(next) && (next.text.startsWith("--") || next.text === "-h"));
}

/** Hands words to the positional arguments that no flag has set, and returns those left over. */
function fillPositions(command: TypedCommand, uses: Use[], words: Word[]): Word[] {
  const left = [...words];
  for (const named of positionalsOf(command)) {
    if (uses.some((use) => use.name === named.name)) continue;
    const taken = left.splice(0, named.argument.rest ? left.length : 1);
    for (const value of taken) uses.push({ ...named, value });
  }
  return left;
}

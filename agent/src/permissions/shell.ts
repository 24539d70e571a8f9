// Recognises a plain command: one program and its words, with nothing for the shell to act on.

/** An allow-list. `~` and `#` mean something to the shell only where a word or a value starts. */
const BARE = /[\p{L}\p{M}\p{N}_./+@,:=%^-]|(?<=[\p{L}\p{N}_./-])[~#]/u;
const QUOTED = /'([^']*)'|"((?:[^"$`\\]|\\[^\n])*)"|\\([ -~])/u;
const PIECE = new RegExp(`[ \\t]+|${QUOTED.source}|(?:${BARE.source})+`, "guy");
const MOST_CHARACTERS = 100_000;

/** The words that bash would pass on, or undefined if the command is anything more than that. */
export function plainWords(command: string): string[] | undefined {
  const text = command.replace(/^[ \t\n]+|(?<![\\ \t\n])[ \t\n]+$/g, "");
  if (text.length > MOST_CHARACTERS || /(?![\t\n])\p{Cc}/u.test(text)) return undefined;
  const words: string[] = [];
  let word: string | undefined;
  let read = 0;
  for (const [piece, single, double, escaped] of text.matchAll(PIECE)) {
    read += piece.length;
    if (/^[ \t]/.test(piece)) {
      if (word !== undefined) words.push(word);
      word = undefined;
    } else {
      word = (word ?? "") + (single ?? double?.replace(/\\([$`"\\])/g, "$1") ?? escaped ?? piece);
    }
  }
  if (word !== undefined) words.push(word);
  // `NAME=value program` changes what the program does.
  const isPlain = read === text.length && words.length > 0 && !/^\w+\+?=/.test(text);
  return isPlain ? words : undefined;
}

/** Stands between words, where no word can hold it. */
const GAP = "\0";
/** Stands for `*` while a pattern is split into words. It has to be a letter for that. */
const STAR = "\u{13000}";

/** `git status` is that command alone. `git:*` and `git *` are `git` with any words, or none. */
export function matchesCommand(pattern: string, command: string): boolean {
  if (pattern === "*" || pattern === command.trim()) return true;
  const words = plainWords(command);
  const wanted = plainWords(pattern.replace(/:\*$/, " *").replaceAll("*", STAR));
  if (!words || !wanted) return false;
  const spellings = wanted.at(-1) === STAR ? [wanted, wanted.slice(0, -1)] : [wanted];
  return spellings.some((one) => fits(one.join(GAP).split(STAR), words.join(GAP)));
}

/** True if `text` is these pieces in order, with anything between them. */
function fits([first = "", ...pieces]: string[], text: string): boolean {
  const last = pieces.pop();
  if (last === undefined) return text === first;
  if (!text.startsWith(first)) return false;
  let at = first.length;
  for (const piece of pieces) {
    const found = text.indexOf(piece, at);
    if (found < 0) return false;
    at = found + piece.length;
  }
  return text.slice(at).endsWith(last);
}

// Splits typed text into words, and quotes a value so that it is one word. Nothing is expanded.

export interface Word {
  /** The word without its quotes. */
  text: string;
  start: number;
  end: number;
  /** A word that opens with a quote is never a flag. */
  quoted: boolean;
  unclosed: boolean;
}

export function splitWords(source: string): Word[] {
  const words: Word[] = [];
  for (let at = 0; at < source.length; at++) {
    if (/\s/.test(source.charAt(at))) continue;
    const word = readWord(source, at);
    words.push(word);
    at = word.end;
  }
  return words;
}

function readWord(source: string, start: number): Word {
  let text = "";
  let openQuote = "";
  let at = start;
  for (; at < source.length; at++) {
    const char = source.charAt(at);
    if (char === "\\" && canEscape(source.charAt(at + 1), openQuote)) text += source.charAt(++at);
    else if (char === openQuote) openQuote = "";
    else if (openQuote) text += char;
    else if (/\s/.test(char)) break;
    else if (opensQuote(char, source.charAt(at - 1))) openQuote = char;
    else text += char;
  }
  return { text, start, end: at, quoted: /["']/.test(source.charAt(start)), unclosed: !!openQuote };
}

/** Before anything else a backslash is itself, so `C:\Users` and `\d+` need no quotes. */
function canEscape(char: string, openQuote: string): boolean {
  if (openQuote === "'") return false;
  return (openQuote ? /["\\]/ : /["' ]/).test(char);
}

/** The mark in `don't` is an apostrophe. */
function opensQuote(char: string, before: string): boolean {
  return char === '"' || (char === "'" && !/[\p{L}\p{N}]/u.test(before));
}

/** Text that is read back as exactly this value, and never as a flag. */
export function quote(value: string): string {
  if (/^[^\s"'\\-][^\s"'\\]*$|^-\d[\d.]*$/.test(value)) return value;
  if (/["\\]/.test(value) && !value.includes("'")) return `'${value}'`;
  return `"${value.replace(/["\\]/g, "\\$&")}"`;
}

/** Words as one text. Those that stood side by side keep the white space between them. */
export function joinWords(source: string, words: Word[]): string {
  return words
    .map((word, index) => {
      const previous = words[index - 1];
      if (!previous) return word.text;
      const gap = source.slice(previous.end, word.start);
      return (gap.trim() === "" ? gap : " ") + word.text;
    })
    .join("");
}

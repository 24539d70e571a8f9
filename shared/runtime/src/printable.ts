// Makes text safe for a terminal, which would obey the control characters in it.

// biome-ignore lint/suspicious/noControlCharactersInRegex: finding them is the point
const COLOUR = /\x1b\[[0-9;]*m/g;
/** Control characters but for tab and newline, and the marks that reorder text. */
const CONTROL = /(?![\t\n])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** Drops colour codes, and shows any other control character as U+FFFD, so that none can hide text. */
export function printable(text: string): string {
  return text.replace(COLOUR, "").replace(/\r\n/g, "\n").replace(CONTROL, "\uFFFD");
}

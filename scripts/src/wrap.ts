// Breaks prose between words, so that a terminal does not break it inside them.
import wrapAnsi from "wrap-ansi";

/** The later lines hang under the first. Output that goes to a pipe stays on one line. */
export function wrap(prefix: string, text: string, prefixWidth = prefix.length): string {
  const width = (process.stdout.columns ?? 0) - prefixWidth;
  if (width < 20) return prefix + text;
  return prefix + wrapAnsi(text, width).replaceAll("\n", `\n${" ".repeat(prefixWidth)}`);
}

// Breaks prose between words, so that a terminal does not break it inside them.
import wrapAnsi from "wrap-ansi";

/** The later lines hang under the first. Output that goes to a pipe stays on one line. */
export function wrap(prefix: string, text: string, prefixWidth = prefix.length): string {
  const width = (process.stdout.columns ?? 0) - prefixWidth;
  if (width < 20) return prefix + text;
  return prefix + wrapAnsi(text, width).replaceAll("\n", `\n${" ".repeat(prefixWidth)}`);
}

/** Fits a lesson's paragraphs and lists to the terminal. Code and tables stay as they are. */
export function wrapMarkdown(markdown: string): string {
  if (!process.stdout.isTTY) return markdown;
  const parts = markdown.split(/(^ *```[\s\S]*?^ *```$|^ *\|.*$)/m);
  const wrapProse = (prose: string): string =>
    prose
      .replace(/(?<=\S)\n *(?!- |\d+\. )(?=\S)/g, " ")
      .replace(/^( *(?:- |\d+\. )?)(.+)$/gm, (_, marker, text) => wrap(marker, text));
  return parts.map((part, index) => (index % 2 === 0 ? wrapProse(part) : part)).join("");
}

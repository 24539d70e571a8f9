// Each language's grammar, loaded when a file needs it, and the colours of the site's other code.
import { HighlightStyle, type Language } from "@codemirror/language";
import { highlightCode, type Tag, tagHighlighter, tags } from "@lezer/highlight";
import type { Token } from "../../course";

/** By the kinds of token that code.css has a colour for. */
const KINDS: Record<string, Tag[]> = {
  comment: [tags.comment, tags.meta, tags.processingInstruction],
  keyword: [tags.keyword, tags.heading, tags.definition(tags.propertyName)],
  function: [tags.function(tags.variableName), tags.function(tags.propertyName), tags.typeName],
  constant: [tags.number, tags.bool, tags.null, tags.escape],
  string: [tags.string, tags.regexp, tags.monospace, tags.link],
};
const kinds = Object.entries(KINDS);

export const colours = HighlightStyle.define(
  kinds.map(([kind, tag]) => ({ tag, color: `var(--code-token-${kind})` })),
);

/** A file whose grammar is unknown, or cannot be downloaded, is plain text. */
export async function languageOf(path: string): Promise<Language | undefined> {
  const loading = /\.([cm]?[jt]s|json)$/.test(path)
    ? import("./typescript")
    : /\.md$/i.test(path) && import("./markdown");
  return loading ? (await loading.catch(() => undefined))?.default : undefined;
}

export async function tokenizerFor(path: string): Promise<(text: string) => Token[][]> {
  const language = await languageOf(path);
  const highlighter = tagHighlighter(kinds.map(([kind, tag]) => ({ tag, class: kind })));
  return (text) => {
    if (!language) return text.split("\n").map((line) => [[line]]);
    const lines: Token[][] = [[]];
    const add = (piece: string, kind: string): void => void lines.at(-1)?.push([piece, kind]);
    highlightCode(text, language.parser.parse(text), highlighter, add, () => lines.push([]));
    return lines;
  };
}

// Highlights every snapshot while the site is built, so that the browser needs no highlighter.
import { type BundledLanguage, createCssVariablesTheme, getSingletonHighlighter } from "shiki";
import type { Files, Sources, Token } from "../course";
import { LANGUAGES, languageOf } from "./language";

/** Its colours are variables, which code.css sets for light and for dark. */
export const CODE_THEME = createCssVariablesTheme({ variablePrefix: "--code-" });

export async function highlightAll(snapshots: Record<string, Files>): Promise<Sources> {
  const highlighter = await getSingletonHighlighter({ themes: [CODE_THEME], langs: LANGUAGES });
  const sources: Sources = { versions: [], stages: {} };
  const known = new Map<string, number>();

  const tokenize = (path: string, text: string): Token[][] =>
    highlighter
      .codeToTokensBase(text, { lang: languageOf(path) as BundledLanguage, theme: CODE_THEME })
      .map((line) =>
        line.map(({ content, color = "" }): Token => {
          const kind = /--code-token-([\w-]+)/.exec(color)?.[1];
          return kind ? [content, kind] : [content];
        }),
      );
  const versionOf = (path: string, text: string): number => {
    const version = known.get(text) ?? sources.versions.push(tokenize(path, text)) - 1;
    known.set(text, version);
    return version;
  };

  for (const [id, files] of Object.entries(snapshots)) {
    const versions = Object.entries(files).map(([path, text]) => [path, versionOf(path, text)]);
    sources.stages[id] = Object.fromEntries(versions);
  }
  return sources;
}

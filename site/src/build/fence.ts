// Fenced blocks of Markdown.

/** Its one group is the fence itself. */
export const FENCED_BLOCK = /^[ ]*(`{3,}|~{3,}).*\n[\s\S]*?^[ ]*\1[`~]*$/gm;

export function fenced(language: string, text: string): string {
  const longest = Math.max(2, ...(text.match(/`+/g) ?? []).map((run) => run.length));
  const fence = "`".repeat(longest + 1);
  return `${fence}${language}\n${text.trimEnd()}\n${fence}`;
}

/** HTML in a page is text, so the site's own components come in a block of this language. */
export const COMPONENT = "site-component";

export function component(tag: string): string {
  return fenced(COMPONENT, tag);
}

// Renders Markdown so that a lesson's text stays text. VitePress would read it as a Vue template.
import type { MarkdownOptions, MarkdownRenderer, PageData } from "vitepress";
import { COMPONENT } from "./fence";
import { CODE_THEME } from "./highlight";

export const markdown: MarkdownOptions = {
  html: false,
  attrs: { disable: true },
  anchor: { slugify },
  theme: CODE_THEME,
  config(md) {
    md.disable("emoji");
    escapeBraces(md);
    hideComments(md);
    allowComponents(md);
  },
};

/** VitePress pastes a page's title and description into a script and into `<head>` as they are. */
export function disarmPageData(page: PageData): void {
  for (const key of ["title", "description"] as const) {
    page[key] = page[key].replaceAll("<", "‹").replaceAll(">", "›").replaceAll('"', "”");
    delete page.frontmatter[key];
  }
}

/** As GitHub does it, so that one link to a heading works in both places. */
function slugify(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");
}

function escapeBraces({ renderer: { rules } }: MarkdownRenderer): void {
  for (const name of ["text", "code_inline", "code_block"]) {
    const render = rules[name];
    if (render) rules[name] = (...args) => render(...args).replaceAll("{", "&#123;");
  }
}

function hideComments(md: MarkdownRenderer): void {
  md.block.ruler.before("table", "comment", (state, line) => {
    const isComment = /^<!--.*-->$/.test(state.getLines(line, line + 1, 0, false));
    if (isComment) state.line = line + 1;
    return isComment;
  });
}

function allowComponents({ renderer: { rules } }: MarkdownRenderer): void {
  const render = rules.fence;
  rules.fence = (tokens, at, ...rest) =>
    tokens[at]?.info === COMPONENT ? tokens[at].content : (render?.(tokens, at, ...rest) ?? "");
}

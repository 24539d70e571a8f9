// What search finds: sections that hold every word of the query, and never a solution.
import type { DefaultTheme } from "vitepress";

const SOLUTION = /<StageSolution[\s\S]*?<\/StageSolution>/;

// VitePress sends the functions under `miniSearch` to the browser as text, so they use no outer name.
export const search: DefaultTheme.LocalSearchOptions = {
  detailedView: false,
  _render(source, env, md) {
    const html = md.render(source, env);
    return env.frontmatter?.search === false ? "" : html.replace(SOLUTION, "");
  },
  miniSearch: {
    options: {
      // `allowed-tools` is found by either half, but a search for it finds only the whole.
      tokenize: (text) =>
        (text.replace(/&#?\w+;/g, " ").match(/[\p{L}\p{N}]+([-_][\p{L}\p{N}]+)*/gu) ?? []).flatMap(
          (word) => [...new Set([word, ...word.split(/[-_]/)])],
        ),
      processTerm: (term) => {
        const word = term.toLowerCase();
        const saysNothing = /^(an?|and|are|can|do|does|for|how|i|in|is|it|my|of|the|to|what|why)$/;
        return saysNothing.test(word) ? null : word.replace(/(?<=\w\w[^s])s$/, "");
      },
    },
    searchOptions: {
      tokenize: (query) => query.match(/[\p{L}\p{N}]+([-_][\p{L}\p{N}]+)*/gu) ?? [],
      combineWith: "AND",
      // Only the word that is still being typed may be the start of a longer one.
      prefix: (term, at, terms) => at === terms.length - 1 && term.length > 2,
      fuzzy: (term) => term.length > 7 && 1,
      weights: { prefix: 0.2, fuzzy: 0.1 },
      boost: { title: 6, text: 1, titles: 1 },
      // A page's title would otherwise bring up every one of its sections.
      filter: ({ match }) => Object.values(match).some((fields) => `${fields}` !== "titles"),
    },
  },
};

// The site's settings. Its pages are generated from the stage folders each time this is read.
import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { ROOT } from "@petite/launcher";
import { defineConfig } from "vitepress";
import { GENERATED, generate, regenerateOnChange } from "../src/build/generate";
import { disarmPageData, markdown } from "../src/build/markdown";

const repository = process.env.SITE_REPOSITORY?.replace(/(\.git)?\/?$/, "") || undefined;
const sidebar = await generate(repository);
const logo = `data:image/svg+xml;base64,${readFileSync(join(ROOT, "site/src/logo.svg"), "base64")}`;

export default defineConfig({
  title: "petite",
  description: JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")).description,
  lang: "en",
  base: posix.join("/", process.env.SITE_BASE ?? "", "/"),
  srcDir: "generated",
  outDir: "dist",
  head: [["link", { rel: "icon", href: logo }]],
  markdown,
  transformPageData: disarmPageData,
  themeConfig: {
    logo: { src: logo, alt: "" },
    nav: [
      { text: "Lessons", link: sidebar[0]?.items?.[0]?.link ?? "/", activeMatch: "^/stages/" },
      { text: "Playground", link: "/playground" },
      { text: "Compare", link: "/compare" },
      { text: "Source", link: "/source" },
      { text: "Reference", link: sidebar.at(-1)?.items?.[0]?.link ?? "/", activeMatch: "^/docs/" },
      ...(repository ? [{ text: "Repository", link: repository }] : []),
    ],
    sidebar,
    search: { provider: "local", options: { detailedView: false } },
    docFooter: { prev: "Previous", next: "Next" },
    notFound: {
      title: "No such page",
      quote: "Try the search, or start from the home page.",
      linkText: "Home",
      linkLabel: "Home",
    },
  },
  vite: {
    plugins: [regenerateOnChange(repository)],
    resolve: {
      alias: { "@generated": join(GENERATED, "data") },
      // A stage's checks.ts is bundled into the site, and has to share the site's harness.
      dedupe: ["@petite/harness", "@petite/practice-model", "@petite/runtime"],
    },
    optimizeDeps: { include: ["@petite/scripts > diff", "@petite/runtime > fastest-levenshtein"] },
    // The agents and the sources are large, and only the pages that need them load them.
    build: { chunkSizeWarningLimit: 1000 },
  },
});

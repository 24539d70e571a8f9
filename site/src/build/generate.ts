// Writes site/generated, the folder of pages and data that VitePress builds the site from.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { load, ROOT } from "@petite/launcher";
import type { DefaultTheme, Plugin, SiteConfig } from "vitepress";
import type { Files } from "../course";
import { bundleAgents } from "./agents";
import type { Content, readContent } from "./content";
import { highlightAll } from "./highlight";
import { bundleWorker } from "./worker";

const SITE = join(ROOT, "site");
export const GENERATED = join(SITE, "generated");
const SIDEBAR = "data/sidebar.json";

export async function generate(repository?: string): Promise<DefaultTheme.SidebarItem[]> {
  // VitePress leaves the packages that its config imports to Node, which cannot read TypeScript.
  const reader = load(join(SITE, "src/build/content.ts")) as { readContent: typeof readContent };
  const content = reader.readContent(repository);
  for (const warning of content.warnings) console.warn(`[site] ${warning}`);
  const sidebar = sidebarOf(content);
  const worker = await bundleWorker(content.libraries);
  mirror({
    ...content.pages,
    ...under("public", worker.files),
    ...under("data", content.workbench),
    "data/engine.json": JSON.stringify({ worker: worker.entry }),
    [SIDEBAR]: JSON.stringify(sidebar),
    "data/course.json": JSON.stringify(content.course),
    "data/sources.json": JSON.stringify(await highlightAll(content.snapshots)),
    "data/agents.js": await bundleAgents(SITE, content.sourceDirs),
  });
  return sidebar;
}

function under(folder: string, files: Files): Files {
  const entries = Object.entries(files);
  return Object.fromEntries(entries.map(([path, text]) => [`${folder}/${path}`, text]));
}

/** While the site is served, a saved lesson or source file shows at once. */
export function regenerateOnChange(repository?: string): Plugin {
  const folders = ["stages", "docs", "shared", "site/src/engine"];
  const watched = folders.map((name) => join(ROOT, name) + sep);
  let timer: NodeJS.Timeout | undefined;
  return {
    name: "petite:regenerate",
    configureServer({ watcher, config }) {
      // The sidebar is part of the config, so a change to it has to restart the server.
      (config as { vitepress?: SiteConfig }).vitepress?.configDeps.push(join(GENERATED, SIDEBAR));
      const report = (error: Error): void => config.logger.error(`[site] ${error.message}`);
      watcher.add(watched).on("all", (_, path) => {
        if (!watched.some((folder) => path.startsWith(folder))) return;
        clearTimeout(timer);
        timer = setTimeout(() => generate(repository).catch(report), 200);
      });
    },
  };
}

function sidebarOf({ course, docs }: Content): DefaultTheme.SidebarItem[] {
  const lessons = (core: boolean): DefaultTheme.SidebarItem[] =>
    course.stages
      .filter((stage) => stage.core === core)
      .map(({ number, title, link }) => ({
        text: `<span class="stage-number">${number}</span> ${escapeHtml(title)}`,
        link,
      }));
  const reference = docs.map(({ title, link }) => ({ text: escapeHtml(title), link }));
  return [
    { text: "The core course", items: lessons(true) },
    { text: "Part two", items: lessons(false) },
    { text: "Reference", items: reference },
  ];
}

function escapeHtml(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}

/** Leaves an unchanged file alone, so that the server reloads only what did change. */
function mirror(files: Files): void {
  const stale = new Set<string>();
  mkdirSync(GENERATED, { recursive: true });
  for (const entry of readdirSync(GENERATED, { recursive: true, withFileTypes: true })) {
    if (entry.isFile()) stale.add(join(entry.parentPath, entry.name));
  }
  for (const [name, text] of Object.entries(files)) {
    const path = join(GENERATED, name);
    stale.delete(path);
    if (existsSync(path) && readFileSync(path, "utf8") === text) continue;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  for (const path of stale) rmSync(path);
}

// A page with the engine on `window`, for tests that need no editor. The worker is the built site's.
import { join } from "node:path";
import { ROOT } from "@petite/launcher";
import { buildSync } from "esbuild";
import { afterAll, beforeAll } from "vitest";

/** Gives back an object whose `page` is open while the suite runs. */
export function useEnginePage(site) {
  const suite = {};
  beforeAll(async () => {
    const [{ text }] = buildSync({
      entryPoints: [join(site.dist, "../src/engine/index.ts")],
      alias: { "@generated": join(site.dist, "../generated/data") },
      nodePaths: [join(ROOT, "site/node_modules")],
      define: { "import.meta.env.BASE_URL": JSON.stringify(site.url) },
      globalName: "engine",
      bundle: true,
      write: false,
    }).outputFiles;
    suite.page = await site.browser.newPage();
    await suite.page.goto(`${site.url}404.html`);
    await suite.page.addScriptTag({ content: text });
  });
  afterAll(() => suite.page?.close());
  return suite;
}

/** The verdicts, and the report as plain text. A busy machine gets the terminal's time limit. */
export function check(page, files, { stage, only, timeoutMs = 15_000 }) {
  return page.evaluate(
    async ({ files, stage, only, timeoutMs }) => {
      const all = await engine.checksUpTo(stage);
      const checks = all.filter(({ id }) => !only || only.includes(id));
      const lines = [];
      const verdicts = await engine.runAndReport(await engine.compile(files), checks, stage, {
        seed: "1",
        timeoutMs,
        onLines: (more) => lines.push(...more.map((line) => line.map(({ text }) => text).join(""))),
      });
      return {
        report: lines.join("\n"),
        verdicts: verdicts.map(({ check, status, finding, reason }) => ({
          ...{ id: check.id, status },
          cause: finding?.cause ?? reason,
        })),
      };
    },
    { files, stage, only, timeoutMs },
  );
}

// What has to hold on every page.
import { readFileSync } from "node:fs";
import axe from "axe-core";
import { expect, test } from "vitest";

/** Serious and critical findings in both themes. Only colours differ in the second. */
export async function findings(page) {
  await page.evaluate(axe.source);
  const found = [];
  for (const [colorScheme, runOnly] of [["light"], ["dark", ["color-contrast"]]]) {
    await page.emulateMedia({ colorScheme });
    await page.waitForFunction(
      (dark) =>
        document.documentElement.classList.contains("dark") === dark &&
        document.getAnimations().length === 0,
      colorScheme === "dark",
    );
    const { violations } = await page.evaluate((options) => window.axe.run(options), {
      runOnly,
      resultTypes: ["violations"],
    });
    for (const { id, impact, nodes } of violations) {
      if (!["serious", "critical"].includes(impact)) continue;
      found.push(
        `${page.url()} (${colorScheme}) ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`,
      );
    }
  }
  return found;
}

export function pageTests(site) {
  test("is built with no lesson or link target missing", () => {
    expect(site.buildLog).not.toMatch(/\[site\]|Error/);
  });

  // axe takes seconds a page, so it gets one of each kind. Other suites give it a lesson and the playground.
  test.each([
    "",
    "compare.html",
    "source.html",
    "docs/site.html",
    "files/shared/runtime/src/loop_ts.html",
    "404.html",
  ])("has no serious axe finding: /%s", async (path) =>
    expect(await findings(await site.open(path))).toEqual([]),
  );

  test("has no dead link, and fits a phone", async () => {
    const page = await site.open("", { viewport: { width: 360, height: 740 } });
    const problems = [];
    for (const path of site.pages()) {
      await site.visit(page, path);
      const links = await page.$$eval("a[href]", (all) => all.map((link) => link.href));
      for (const url of links.map((href) => new URL(href))) {
        if (url.origin !== new URL(site.url).origin) continue;
        const file = site.fileAt(url);
        const id = path === "404.html" ? "" : decodeURIComponent(url.hash.slice(1));
        const isThere = file && (!id || readFileSync(file, "utf8").includes(`id="${id}"`));
        if (!isThere) problems.push(`${path} links to ${url}`);
      }

      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      if (width > 360) problems.push(`${path} is ${width} pixels wide on a phone`);
      const cut = await page.$$eval(".vp-doc table", (tables) =>
        tables
          .filter((table) => table.scrollWidth > table.clientWidth)
          .map((one) => one.textContent),
      );
      problems.push(...cut.map((text) => `${path} hides a part of this table: ${text}`));
    }
    expect(site.pages()).toEqual(expect.arrayContaining(["index.html", "docs/site.html"]));
    expect(problems).toEqual([]);
  });

  test("says how to begin, both ways", async () => {
    const page = await site.open("");
    expect(await page.locator(".begin").innerText()).toMatch(/Node 20[\s\S]*clone[\s\S]*npm start/);
    await page.getByRole("link", { name: "Begin in your browser" }).click();
    await page.getByRole("button", { name: "Run checks" }).waitFor();
    expect(page.url()).toContain("/solve/01-");
  });

  test("is found only by all of a query's words, and never by its walk-through", async () => {
    const page = await site.open("");
    await page.getByRole("button", { name: "Search" }).click();
    const links = () => page.$$eval("a.result", (all) => all.map(({ href }) => href).join(" "));
    const input = page.locator("#localsearch-input");
    await input.fill("walk through");
    await page.locator("a.result, .no-results").first().waitFor();
    expect(await links()).not.toMatch(/stages\/[^ ]*#walk-through/);
    await input.fill("what are sensitive values");
    await expect.poll(links).toMatch(/^[^ ]*#sensitive-values/);
    await input.fill("sensitive zebra");
    await expect.poll(links).toBe("");
  });

  test("can be found by search", async () => {
    const page = await site.open("");
    await page.getByRole("button", { name: "Search" }).click();
    await page.locator("#localsearch-input").fill("where the commands end");
    await page.locator(".VPLocalSearchBox a.result", { hasText: "Where the commands end" }).click();
    await page.waitForURL("**/stages/11-stacking.html#where-the-commands-end");
  });
}

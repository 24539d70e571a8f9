// The site in headless Chromium. It is built once, and the suites in browser/ share that build.
import { afterAll, beforeAll, describe, test } from "vitest";
import { addressTests } from "./browser/addresses";
import { engineTests } from "./browser/engine";
import { findBrowser } from "./browser/find-browser";
import { lessonTests } from "./browser/lessons";
import { pageTests } from "./browser/pages";
import { playgroundTests } from "./browser/playground";
import { requestTests } from "./browser/requests";
import { savedWorkTests } from "./browser/saved-work";
import { sharingTests } from "./browser/sharing";
import { Site } from "./browser/site";
import { verdictTests } from "./browser/verdicts";
import { workbenchTests } from "./browser/workbench";

const browser = findBrowser(process.env);
const MISSING = "no Chromium or Chrome was found: install one, or set CHROME_BIN to its path";

if (browser) {
  const site = new Site();
  beforeAll(() => site.start(browser), 600_000);
  afterAll(() => site.stop());
  describe("every page", () => pageTests(site));
  describe("a lesson", () => lessonTests(site));
  describe("an address", () => addressTests(site));
  describe("the playground", () => playgroundTests(site));
  describe("the playground's address", () => sharingTests(site));
  describe("the playground's request is the command line's", () => requestTests(site));
  describe("the engine", () => engineTests(site));
  describe("the browser's verdict is the terminal's", () => verdictTests(site));
  describe("the workbench", () => workbenchTests(site));
  describe("work in the workbench", () => savedWorkTests(site));
} else {
  test("the website in a browser", ({ skip }) => {
    if (process.env.CI && process.env.CI !== "false") throw new Error(MISSING);
    process.stderr.write(`\n[site] SKIPPED the website's browser tests, as ${MISSING}\n`);
    skip(MISSING);
  });
}

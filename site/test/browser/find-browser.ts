// Finds an installed Chromium or Chrome. The tests download none.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "google-chrome", "google-chrome-stable", "chromium-browser"];
const ON_MACOS = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

export function findBrowser({ CHROME_BIN, PATH = "" }) {
  const onPath = NAMES.flatMap((name) => PATH.split(delimiter).map((dir) => join(dir, name)));
  return (CHROME_BIN ? [CHROME_BIN] : [...onPath, ON_MACOS]).find((path) => existsSync(path));
}

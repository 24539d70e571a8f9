// Finds and starts an installed Chromium or Chrome. The tests download none.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "google-chrome", "google-chrome-stable", "chromium-browser"];
const ON_MACOS = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

export function findBrowser({ CHROME_BIN, PATH = "" }) {
  const onPath = NAMES.flatMap((name) => PATH.split(delimiter).map((dir) => join(dir, name)));
  return (CHROME_BIN ? [CHROME_BIN] : [...onPath, ON_MACOS]).find((path) => existsSync(path));
}

/** It makes no connection of its own, and can look up no host. */
export function launchBrowser(executablePath) {
  const args = [
    ...["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"],
    ...["--disable-background-networking", "--disable-component-update"],
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  ];
  return chromium.launch({ executablePath, args });
}

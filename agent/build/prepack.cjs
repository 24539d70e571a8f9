// Writes dist/ for `npm pack`. In a fresh clone it installs the dependencies first.
const { execFileSync } = require("node:child_process");
const { join } = require("node:path");
const { ensureInstalled } = require("../../shared/launcher/src/install.cjs");

const root = join(__dirname, "../..");
ensureInstalled(root, "course");
execFileSync(process.execPath, ["--import", "tsx", join(__dirname, "library.ts")], {
  cwd: root,
  stdio: "inherit",
});

// Keeps every test away from the user's keys and home folder, and makes property tests repeatable.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll } from "vitest";

for (const name of Object.keys(process.env)) {
  if (/^(OPENAI|OPENROUTER|PETITE|XDG|GIT)_|^(FORCE_COLOR|INIT_CWD)$/.test(name)) {
    delete process.env[name];
  }
}

const home = mkdtempSync(join(tmpdir(), "petite-home-"));
process.env.HOME = home;
process.env.NO_COLOR = "1";
afterAll(() => rmSync(home, { recursive: true, force: true }));

fc.configureGlobal({ seed: 8, numRuns: 200 });

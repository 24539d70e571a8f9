import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadEnvFile } from "../src/env-file";
import { tempDir } from "./support";

const LOCAL = "http://localhost:11434/v1";

function load(content, outer = {}) {
  const path = join(tempDir(), ".env");
  writeFileSync(path, content);
  return loadEnvFile(outer, path);
}

test.each([
  `OPENAI_API_KEY=k\n  \nOPENAI_BASE_URL=${LOCAL}`,
  `\tOPENAI_API_KEY = k \r\n  # it's a comment = yes\r\nOPENAI_BASE_URL\t=\t${LOCAL}\r\n`,
  `export OPENAI_API_KEY='k' # mine\rexport  OPENAI_BASE_URL="${LOCAL}"`,
  `Settings\n[model]\nOPENAI_API_KEY: k\n=\nOPENAI_BASE_URL=${LOCAL} # OPENROUTER_API_KEY=x`,
  `OTHER="open\nOPENAI_API_KEY=k\nNOTE=see PETITE_MODEL\n; PETITE_MODEL=x\nOPENAI_BASE_URL=${LOCAL}`,
  `OPENAI_API_KEY=old\nOPENAI_API_KEY=k\nMY_PETITE_MODEL=x\nOPENAI_BASE_URL=${LOCAL}`,
  Buffer.from(`\uFEFFOPENAI_API_KEY="k"\r\nOPENAI_BASE_URL=${LOCAL}\r\n`, "utf16le"),
])("%j sets a key and its server", (content) => {
  expect(load(content).env).toEqual({ OPENAI_API_KEY: "k", OPENAI_BASE_URL: LOCAL });
});

test.each([
  `OPENAI_BASE_URL ${LOCAL}`,
  `OPENAI_BASE_URL:${LOCAL}`,
  `set OPENAI_BASE_URL=${LOCAL}`,
  `$env:OPENAI_BASE_URL = "${LOCAL}"`,
  `"OPENAI_BASE_URL"="${LOCAL}"`,
  `\u200BOPENAI_BASE_URL=${LOCAL}`,
  `PETITE_MODEL=m OPENAI_BASE_URL=${LOCAL}`,
  `openai_base_url=${LOCAL}`,
])("%j is refused, so that the key does not go to OpenAI", (line) => {
  const content = `OPENAI_API_KEY=k\n${line}\n`;
  expect(() => load(content)).toThrow(/\.env:2: .*OPENAI_BASE_URL.*\n {2}fix: /);
  expect(load(content, { OPENAI_API_KEY: "mine" }).env.OPENAI_API_KEY).toBe("mine");
});

test("the file lies under the environment, and gives only petite's settings", () => {
  const content = "OPENAI_API_KEY=k\nPETITE_MODEL=file\nNODE_OPTIONS=-i\nHTTPS_PROXY=x";
  expect(load(content, { PETITE_MODEL: "env", OPENAI_API_KEY: "" })).toEqual({
    env: { OPENAI_API_KEY: "k", PETITE_MODEL: "env" },
    taken: ["OPENAI_API_KEY"],
    choseModel: true,
    notice: ".env chooses the key",
  });
});

test.each([{ OPENAI_API_KEY: "env" }, { OPENROUTER_BASE_URL: LOCAL }])(
  "with %j, the file's key and server are ignored",
  (outer) => {
    const loaded = load(`OPENAI_BASE_URL=${LOCAL}\nOPENROUTER_API_KEY=k\nPETITE_TIMEOUT=5`, outer);
    expect(loaded.env).toEqual({ ...outer, PETITE_TIMEOUT: "5" });
    expect(loaded).toMatchObject({ choseModel: false, notice: expect.stringContaining("ignored") });
  },
);

test("only a regular file of up to 1 MiB is read", () => {
  const dir = tempDir();
  symlinkSync("loop", join(dir, "loop"));
  for (const path of [join(dir, ".env"), join(dir, "loop"), dir, "/dev/zero"]) {
    expect(loadEnvFile({}, path).env).toEqual({});
  }
  expect(() => load("\n".repeat(2 ** 20 + 1))).toThrow("larger than 1 MiB");
});

import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { readCached, writeCached } from "../src/cache.cjs";
import { BuildError, commandFor } from "../src/index.cjs";
import { Memo } from "../src/memo.cjs";

let dir = "";
const at = (name) => join(dir, name);
const cacheFiles = () => fs.readdirSync(at("cache")).map((name) => join(at("cache"), name));
const setWord = (word) => fs.writeFileSync(at("word.ts"), `export const word: string = "${word}";`);
const run = (cache = at("cache")) => {
  const argv = [join(import.meta.dirname, "../src/run.cjs"), at("main.ts"), cache];
  return spawnSync(process.execPath, argv, { encoding: "utf8" });
};

beforeEach(() => {
  dir = fs.mkdtempSync(join(homedir(), "program "));
  fs.writeFileSync(at("main.ts"), 'import { word } from "./word";\nconsole.log(word);');
  setWord("one");
});

test("a second run uses what the first one stored", () => {
  run();
  const stored = cacheFiles().map((file) => fs.statSync(file).ino);
  expect(run().stdout).toBe("one\n");
  expect(cacheFiles().map((file) => fs.statSync(file).ino)).toEqual(stored);
  expect(stored).toHaveLength(2);
});

test("an edit counts, even if it keeps the file's size and date", () => {
  fs.utimesSync(at("word.ts"), 1000, 1000);
  run();
  setWord("two");
  fs.utimesSync(at("word.ts"), 1000, 1000);
  expect(run().stdout).toBe("two\n");
});

test.each([
  ["emptied", () => ""],
  ["cut short", (bytes) => bytes.subarray(0, -20)],
  ["altered", (bytes) => Buffer.from(bytes.toString("latin1").replaceAll("one", "bad"), "latin1")],
])("a cache that was %s changes nothing", (_, damage) => {
  run();
  for (const file of cacheFiles()) fs.writeFileSync(file, damage(fs.readFileSync(file)));
  expect(run()).toMatchObject({ status: 0, stdout: "one\n", stderr: "" });
});

test("a cache that cannot be written changes nothing", () => {
  expect(run(at("main.ts/cache"))).toMatchObject({ status: 0, stdout: "one\n", stderr: "" });
});

test("the next folder is used when the first cannot be written", () => {
  const folders = [at("main.ts/cache"), at("cache")];
  writeCached(folders, "key", Buffer.from("data"));
  expect([...readCached(folders, "key")].map(String)).toEqual(["data"]);
});

test("a cached file that others could have written is not used", () => {
  writeCached([at("cache")], "key", Buffer.from("data"));
  fs.chmodSync(cacheFiles()[0], 0o666);
  expect([...readCached([at("cache")], "key")]).toEqual([]);
});

test("a memo gives a value to its own build and key alone, and stays small", () => {
  const [memo, other] = ["one", "two"].map((build) => new Memo([at("cache")], build));
  const keys = Array.from({ length: 100 }, (_, n) => `key ${n}`);
  for (const key of keys) memo.keep(key, Buffer.from(key));
  expect(String(memo.recall("key 99"))).toBe("key 99");
  expect(other.recall("key 99")).toBeUndefined();
  for (const key of keys) expect([undefined, key]).toContain(memo.recall(key)?.toString());
  expect(cacheFiles().length).toBeLessThanOrEqual(16);
});

test("a crash is traced to its line of TypeScript", () => {
  fs.writeFileSync(at("word.ts"), "type A = 1;\n\nexport const word = (undefined as any).length;");
  const { status, stderr } = run();
  expect(status).toBe(1);
  expect(stderr).toMatch(/^TypeError: .*\n\s+at .*\/program \w+\/word\.ts:3:\d+/);
});

test("a syntax error is found before the program starts", () => {
  fs.writeFileSync(at("word.ts"), "\nexport const word = ;");
  const build = () => commandFor(at("main.ts"), at("cache"));
  expect(build).toThrow(BuildError);
  expect(build).toThrow("word.ts:2:20");
});

test("a library that is loaded on first use still works", () => {
  const imports = 'import { Ajv2020 } from "ajv/dist/2020.js"; import { RE2JS } from "re2js";';
  const uses = '[new Ajv2020().validate({ type: "string" }, 1), RE2JS.matches("a+", "aa")]';
  fs.writeFileSync(at("word.ts"), `${imports} export const word = ${uses}.join();`);
  expect(run().stdout).toBe("false,true\n");
});

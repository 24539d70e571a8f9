import { execFileSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { petiteTools } from "../src/tools";
import { folder } from "./support";

function toolsIn(projectDir, homeDir = "/nowhere", signal = new AbortController().signal) {
  const tools = petiteTools({ env: {}, seconds: 1, homeDir });
  const call = async (name, args) =>
    (
      await tools.find((tool) => tool.name === name).run(args, { projectDir, history: [], signal })
    )[0];
  const search = (name) => async (pattern, more) => (await call(name, { pattern, ...more })).text;
  return { call, glob: search("Glob"), grep: search("Grep") };
}

const empty = (...names) => Object.fromEntries(names.map((name) => [name, ""]));

describe("Glob", () => {
  test.each([
    ["*.ts", "a.ts src/b.ts src/deep/c.ts"],
    ["./*.ts", "a.ts"],
    ["src/*", "src/[id].js src/b.ts"],
    ["src/**/*.{ts,js}", "src/[id].js src/b.ts src/deep/c.ts"],
    ["**/deep/", "src/deep/c.ts"],
    ["[a-b].t?", "a.ts src/b.ts"],
    [String.raw`\[id\].js`, "src/[id].js"],
    ["*.yml", ".github/ci.yml"],
    ["*.rs", "(no matches)"],
  ])("%s finds %s", async (pattern, wanted) => {
    const files = empty("a.ts", "src/b.ts", "src/[id].js", "src/deep/c.ts", ".github/ci.yml");
    expect((await toolsIn(folder(files)).glob(pattern)).replaceAll("\n", " ")).toBe(wanted);
  });

  test("leaves out what git does, from any folder of the repository", async () => {
    const dir = folder({
      ...empty("a.log", "top", "dist/x", "p/top", "p/a.log", "p/keep.log", "p/q/keep.log"),
      ...empty("p/dist/x", "p/own", "own", "p/q/local", "..."),
      ".gitignore": "\uFEFF*.log\r\n/top\r\ndist/\r\n",
      "p/.gitignore": "!keep.log\nown\n",
    });
    const git = (cwd, ...args) => execFileSync("git", args, { cwd, encoding: "utf8" }).trim();
    git(dir, "init", "-q");
    for (const cwd of [dir, join(dir, "p"), join(dir, "p/q")]) {
      expect(await toolsIn(cwd).glob("**")).toBe(git(cwd, "ls-files", "-o", "--exclude-standard"));
    }
    expect(await toolsIn(dir).glob("*", { path: "p/dist" })).toBe("p/dist/x");
  });

  test.each([
    ["../*", {}, "leads out"],
    ["/etc/*", {}, "leads out"],
    ["*.{ts", {}, "open brace"],
    ["*", { path: "gone" }, "cannot search gone: there is no such file"],
  ])("explains %s with %j", async (pattern, more, cause) => {
    await expect(toolsIn(folder()).glob(pattern, more)).rejects.toThrow(cause);
  });
});

describe("Grep", () => {
  test.each([
    ["t.o", {}, "a.ts:2:two\nb/c.md:1:two"],
    ["(?i)ONE$", {}, "a.ts:1:one"],
    ["two", { glob: "*.md" }, "b/c.md:1:two"],
    ["two", { glob: "!*.md", context: 1 }, "a.ts-1-one\na.ts:2:two\na.ts-3-three"],
    ["^t", { path: "a.ts", output_mode: "count" }, "a.ts:2"],
    ["TWO", { ignore_case: true, output_mode: "files_with_matches" }, "a.ts\nb/c.md"],
  ])("finds %s with %j", async (pattern, more, wanted) => {
    const utf16 = Buffer.from("\uFEFFtwo", "utf16le");
    const dir = folder({ "a.ts": "one\r\ntwo\r\nthree\r\n", "b/c.md": utf16, bin: "two\0" });
    expect(await toolsIn(dir).grep(pattern, more)).toBe(wanted);
  });

  test("shows no key, follows no link and opens no pipe", async () => {
    const outside = folder({ "notes/a": "KEY", "notes/.netrc": "KEY" });
    const dir = folder({
      keys: "KEY",
      "api/.env.local": "KEY",
      ".git/config": "KEY",
      ".env.example": "KEY",
    });
    symlinkSync("keys", join(dir, ".env"));
    symlinkSync(outside, join(dir, "folder"));
    symlinkSync(join(outside, "notes/a"), join(dir, "file"));
    execFileSync("mkfifo", [join(dir, "pipe")]);
    const { grep, glob } = toolsIn(dir, outside);
    expect([await grep("KEY"), await glob("**")]).toEqual([".env.example:1:KEY", ".env.example"]);
    expect(await glob("folder/**")).toBe("(no matches)");
    await expect(grep("KEY", { path: "keys" })).rejects.toThrow("may hold keys");
    expect(await grep("KEY", { path: "~/notes" })).toBe(`${outside}/notes/a:1:KEY`);
  });

  test("cuts long lines and long results", async () => {
    const dir = folder({
      a: `${"x".repeat(1e6)}needle${"x".repeat(1e6)}`,
      b: "line\n".repeat(1e4),
    });
    expect(await toolsIn(dir).grep("needle")).toMatch(/^a:1:…x{100}needlex{194}…$/);
    const lines = (await toolsIn(dir).grep("line")).split("\n");
    expect([lines.length, lines.at(-1)]).toEqual([201, expect.stringContaining("more results")]);
  });

  test("stops a pattern that would never end, and keeps what it found", async () => {
    const dir = folder({ a: "aa", b: `${"a".repeat(100)}!` });
    expect(await toolsIn(dir).grep("^(a+)+$")).toMatch(/^a:1:aa\n\[The search took too long/);
  });

  test("ends when the turn is stopped", async () => {
    await expect(toolsIn(folder(), "/", AbortSignal.abort("stop")).grep("a")).rejects.toBe("stop");
  });

  test("explains a malformed pattern", async () => {
    await expect(toolsIn(folder()).grep("f(")).rejects.toThrow("Unterminated group");
  });
});

test("Read shows an image by its content, up to a limit", async () => {
  const png = Buffer.from("89504e470d0a1a0a0000", "hex");
  const big = Buffer.concat([png, Buffer.alloc(4e6)]);
  const { call } = toolsIn(folder({ "a.jpg": png, "big.png": big, "text.png": "GIF" }));
  const read = (file_path) => call("Read", { file_path });
  const image = { mediaType: "image/png", data: png.toString("base64") };
  expect((await read("a.jpg")).image).toEqual(image);
  expect((await read("text.png")).text).toBe("GIF");
  await expect(read("big.png")).rejects.toThrow("over 3.5 MiB");
});

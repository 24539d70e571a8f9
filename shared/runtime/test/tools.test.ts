import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { createBashTool } from "../src/tools/bash";
import { readTool } from "../src/tools/read";
import { writeTool } from "../src/tools/write";
import { isRunning, tempDir, use } from "./support";

let dir = "";
beforeEach(() => {
  dir = tempDir();
});
const at = (name) => join(dir, name);
const patiently = { timeout: 60_000 };

describe("Read", () => {
  const read = (content, args = {}) => {
    fs.writeFileSync(at("f"), content);
    return use(readTool, { file_path: "f", ...args }, dir);
  };

  test("gives a short file as it is", async () => {
    expect(await read("a\né\n")).toBe("a\né\n");
    expect(await read(Buffer.from("\uFEFFhé", "utf16le"))).toBe("hé");
    expect(await read("")).toBe("(empty file)");
  });

  test("pages by offset and limit", async () => {
    expect(await read("a\nb\nc", { offset: 2, limit: 1 })).toBe(
      "b\n[The file goes on. Read on with offset 3.]",
    );
    expect(await read("a\nb\nc", { offset: 3 })).toBe("c");
    await expect(read("a\n", { offset: 2 })).rejects.toThrow("it has no line 2");
  });

  test.each([3, 90])("loses nothing between pages, with lines of %i characters", async (width) => {
    const content = Array.from({ length: 4500 }, (_, n) => `${n}\n`.padStart(width)).join("");
    let [all, offset] = ["", 1];
    while (offset) {
      const [page, next] = (await read(content, { offset })).split(/\[The file.* (\d+)\.\]/);
      expect(page.length).toBeLessThanOrEqual(50_000);
      [all, offset] = [all + page, Number(next)];
    }
    expect(all).toBe(content);
  });

  test("cuts a huge file, and still reads it as UTF-8", async () => {
    const content = `a${"é".repeat(5_000_000)}\nend`;
    expect(await read(content)).toMatch(/^aé{49999}\n\[Line 1 is cut/);
    await expect(read(content, { offset: 2 })).rejects.toThrow("only the first 8 MiB");
  });

  test.each([
    ["missing", "no such file"],
    [".", "it is a folder"],
    ["pipe", "a pipe"],
    ["/dev/zero", "a device"],
    ["zeros", "a binary file of 10000000 bytes"],
  ])("refuses %s", async (file_path, cause) => {
    execFileSync("mkfifo", [at("pipe")]);
    fs.writeFileSync(at("zeros"), Buffer.alloc(1e7));
    await expect(use(readTool, { file_path }, dir)).rejects.toThrow(cause);
  });
});

describe("Write", () => {
  const write = (file_path) => use(writeTool, { file_path, content: "né" }, dir);

  test("creates folders", async () => {
    expect(await write("a/b/c")).toBe("Wrote 3 bytes to a/b/c");
    expect(fs.readFileSync(at("a/b/c"), "utf8")).toBe("né");
    expect(fs.readdirSync(at("a/b"))).toEqual(["c"]);
  });

  test("keeps the mode, and writes through links, even a dangling one", async () => {
    fs.writeFileSync(at("old"), "");
    fs.chmodSync(at("old"), 0o773);
    for (const name of ["old", "new"]) {
      fs.symlinkSync(name, at(`to-${name}`));
      await write(`to-${name}`);
      expect(fs.readlinkSync(at(`to-${name}`))).toBe(name);
      expect(fs.readFileSync(at(name), "utf8")).toBe("né");
    }
    expect(fs.statSync(at("old")).mode & 0o777).toBe(0o773);
  });

  test.each([
    [".", "a folder"],
    ["pipe", "a pipe"],
    ["loop", "form a loop"],
    ["pipe/x", "part of the path is a file"],
  ])("refuses %s", async (path, cause) => {
    execFileSync("mkfifo", [at("pipe")]);
    fs.symlinkSync("loop", at("loop"));
    await expect(write(path)).rejects.toThrow(cause);
  });
});

describe("Bash", () => {
  const bash = (command, { seconds = 120, env = {}, signal } = {}) =>
    use(
      createBashTool({ env: { PATH: process.env.PATH, ...env }, seconds }),
      { command },
      dir,
      signal,
    );
  const BACKGROUND = "sleep 600 & echo $! > p; mv p pid";
  const childPid = () => Number(fs.readFileSync(at("pid"), "utf8"));
  const childEnds = () => expect.poll(() => isRunning(childPid()), patiently).toBe(false);

  test("runs in the project folder, with no input", async () => {
    expect(await bash("pwd")).toBe(`${dir}\n`);
    expect(await bash("cat")).toBe("(no output)");
  });

  test("reports how a command failed", async () => {
    await expect(bash("echo no >&2; exit 3")).rejects.toThrow("failed with exit code 3\nno");
    await expect(bash("kill -TERM $$")).rejects.toThrow("was ended by SIGTERM");
    await expect(bash("true", { env: { PATH: dir } })).rejects.toThrow("ENOENT");
  });

  test("keeps both ends of 200 MB", async () => {
    const output = await bash("printf start; yes | head -c 200000000; printf end");
    expect(output).toMatch(/^starty.*\[199970008 characters left out\].*end$/s);
    expect(output.length).toBeLessThan(30_100);
  });

  test("ends a background child", async () => {
    expect(await bash(`${BACKGROUND}; echo hi`)).toBe("hi\n");
    await childEnds();
  });

  test("does not wait for a child that has left the group", async () => {
    expect(await bash(`set -m; ${BACKGROUND}; echo hi`)).toContain("hi\n");
    const pid = childPid();
    onTestFinished(() => process.kill(pid));
  });

  test("ends the whole group at the time limit", async () => {
    const command = `trap "" TERM; ${BACKGROUND}; echo so far; wait`;
    await expect(bash(command, { seconds: 1.5 })).rejects.toThrow("time limit of 1.5 s\nso far");
    await childEnds();
  });

  test("ends the whole group when the turn is stopped, and leaves no listener", async () => {
    const [stop, listeners] = [new AbortController(), process.listenerCount("SIGHUP")];
    const running = bash(`${BACKGROUND}; wait`, { signal: stop.signal });
    await vi.waitFor(childPid, patiently);
    stop.abort("stopped");
    await expect(running).rejects.toBe("stopped");
    await childEnds();
    expect(process.listenerCount("SIGHUP")).toBe(listeners);
  });

  test("sees no key, under any name", async () => {
    const key = "sk-0123456789abcdef";
    const env = { OPENAI_API_KEY: key, OTHER_API_KEY: "sk-1", COPY: `Bearer ${key}`, KEPT: "yes" };
    const output = await bash("env", { env });
    expect(output).toContain("KEPT=yes");
    expect(output).not.toContain("sk-");
  });
});

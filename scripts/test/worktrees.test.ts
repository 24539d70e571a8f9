import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { clone, download, git, hasJust, IDENTITY, recipesOf } from "./support";

test.runIf(process.env.CI)("CI tests the recipes themselves", () => {
  expect(hasJust).toBe(true);
});

describe("in a shallow clone with autocrlf, no identity and a space in its path", () => {
  const course = clone();
  const just = recipesOf(course);
  const data = () => join(course, ".stages/12/.petite/skills/badger/data.txt");
  const worktrees = () => git(course, "worktree", "list").split("\n").length - 1;
  const badger = () => just.with({ cwd: ".stages/12" }, "run", "/badger");

  test("stage makes a clean worktree, and leaves the checkout and its refs as they were", () => {
    const refs = git(course, "for-each-ref");
    expect(just("stage", "12").stdout).toContain("a git worktree");
    expect(worktrees()).toBe(1);
    expect(git(join(course, ".stages/12"), "status", "--short")).toBe("");
    expect(git(join(course, ".stages/12"), "log", "--format=%s")).toBe("Stage 12: Bundled scripts");
    expect(git(course, "status", "--short", "--branch")).toBe("## main...origin/main");
    expect(git(course, "for-each-ref")).toBe(refs);
  });

  test("run and check use the worktree that they are called from", () => {
    expect(badger()).toMatchObject({ status: 0, stdout: "4158bc93\n" });
    const checked = just.with({ cwd: ".stages/12/src" }, "check", "--only", "header");
    expect(checked.stderr).toContain("checking .stages/12 up to stage 12");
    expect(checked.status).toBe(0);
  });

  test("the answer follows data.txt", () => {
    writeFileSync(data(), "");
    expect(badger().stdout).toBe("e3b0c442\n");
  });

  test("edits survive stage and clean-stages, even once committed", () => {
    git(join(course, ".stages/12"), ...IDENTITY, "commit", "-am", "mine");
    just("stage", "8");
    expect(just("stage", "12-bundled-scripts").stdout).toContain("Kept .stages/12");
    expect(just("clean-stages").stdout).toMatch(/Removed .stages\/08\nKept .stages\/12.*data\.txt/);
    expect(readFileSync(data(), "utf8")).toBe("");
    expect(worktrees()).toBe(1);
  });

  test("--force discards them", () => {
    just("stage", "12", "--force");
    expect(badger().stdout).toBe("4158bc93\n");
  });

  test("a file that git ignores is an edit too", () => {
    writeFileSync(join(course, ".stages/12/.env"), "mine");
    expect(just("clean-stages").stdout).toContain("Kept .stages/12");
  });

  test("a folder that was deleted by hand can be made again, or forgotten", () => {
    rmSync(join(course, ".stages"), { recursive: true });
    expect(just("stage", "12").stdout).toContain("a git worktree");
    expect(worktrees()).toBe(1);
    rmSync(join(course, ".stages"), { recursive: true });
    expect(just("clean-stages").status).toBe(0);
    expect(worktrees()).toBe(0);
  });

  test("clean-stages works from inside the folder that it removes", () => {
    just("stage", "12");
    expect(just.with({ cwd: ".stages/12" }, "clean-stages")).toMatchObject({
      status: 0,
      stderr: "",
    });
    expect(existsSync(join(course, ".stages"))).toBe(false);
    expect(worktrees()).toBe(0);
  });
});

test("in a ZIP download, stage makes a plain folder and says so", () => {
  const just = recipesOf(download());
  expect(just("stage", "12").stdout).toContain("a plain folder, because");
  expect(just.with({ cwd: ".stages/12" }, "run", "/badger").stdout).toBe("4158bc93\n");
  expect(just("clean-stages").stdout).toBe("Removed .stages/12\n");
});

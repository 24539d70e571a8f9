// The learner's own project: its first stages, its history, and taking it away.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { ROOT } from "@petite/launcher";
import { practiceModel, serveModel } from "@petite/practice-model";
import { describe, expect, test, vi } from "vitest";
import { startingFiles } from "../src/course/exercise";
import { readProgram, snapshotOf, writeSnapshot } from "../src/course/snapshot";
import { findStage } from "../src/course/stages";
import { clone, git, IDENTITY, recipesOf, scratch } from "./support";

const course = clone();
const just = recipesOf(course);
const workspace = join(course, "workspace");
const at = (path) => join(workspace, path);
const solve = (number) => writeSnapshot(snapshotOf(findStage(number)), workspace);
const subjects = (dir = workspace) => git(dir, "log", "--format=%s").split("\n");
const launch = (args, env = {}) =>
  spawn(process.execPath, [join(course, "bin/petite-course.cjs"), ...args], {
    env: { ...process.env, ...env },
  });

function write(path, text, mode = 0o644) {
  fs.mkdirSync(dirname(path), { recursive: true });
  fs.writeFileSync(path, text, { mode });
}

describe("an agent with its own loop", () => {
  test("starts from the starter", () => {
    expect(just("export", "elsewhere").stderr).toContain("no workspace to export");
    expect(just("start", "1").stdout).toContain("Open  workspace/src/main.ts");
    expect(just("diff", "mine", "--stat").stdout).toBe(just("diff", "1", "--stat").stdout);
  });

  test("is given the user's model, and --trace shows the JSON but not the key", async () => {
    solve(1);
    const seen = [];
    const server = await serveModel((request, { headers }) => {
      seen.push([request.model, headers.authorization]);
      return practiceModel(request);
    });
    const env = { OPENROUTER_API_KEY: "sk-of-this-test", OPENROUTER_BASE_URL: server.url };
    const child = launch(["run", "--trace", "--model", "big", "Respond with exactly: hi"], env);
    const [stdout, stderr] = await Promise.all(
      [child.stdout, child.stderr].map(async (stream) => (await stream.toArray()).join("")),
    );
    await server.close();
    expect(stdout).toBe("hi\n");
    expect(seen).toEqual([["big", "Bearer sk-of-this-test"]]);
    expect(stderr).toMatch(/request 1: POST.*"role": "user".*reply 1: 200.*"content": "hi"/s);
    expect(stderr).not.toContain("sk-of-this-test");
  });

  test("stays whole, and goes on running, when the workspace reaches stage 7", () => {
    just("start", "6");
    solve(6);
    const mine = readProgram(workspace);
    expect(just("next", "--force").stdout).toContain("just diff mine 6");
    expect(readProgram(workspace)).toEqual(mine);
    expect(git(workspace, "show", "HEAD:src/tools.ts")).toBe(mine.get("src/tools.ts").text.trim());
    expect(just("run", "Respond with exactly: hi").stdout).toBe("hi\n");
    expect(just("run", "hi", "--then", "ho").status).toBe(2);
  });
});

describe("history", () => {
  test("goes on through a fresh start, whatever the user's git settings, and holds no .env", () => {
    const home = scratch();
    write(join(home, "hooks/pre-commit"), "#!/bin/sh\nexit 1", 0o755);
    const settings = `[commit]\ngpgSign = true\n[core]\nhooksPath = "${home}/hooks"\n[status]\nshowUntrackedFiles = no`;
    write(join(home, ".gitconfig"), settings);
    const env = { HOME: home, GIT_DIR: join(course, ".git") };
    for (const path of [".gitignore", ".git/info/exclude"]) fs.rmSync(at(path));
    for (const path of [".env", "src/.env.local", "notes.md"]) write(at(path), "mine");

    expect(just.with({ env }, "start", "8").stderr).toBe("");
    expect(subjects().slice(0, 3)).toEqual([
      "Start from the agent as stage 7 left it",
      "Keep the work so far",
      "Stage 6: Bash (unfinished)",
    ]);
    const everCommitted = git(workspace, "log", "--name-only", "--format=");
    expect(everCommitted).toContain("notes.md");
    expect(everCommitted).not.toMatch(/\.env|\.progress/);
    expect(subjects(`${workspace}.old-2`)[0]).toBe("Keep the work so far");
    expect(subjects(course)).toEqual(["second"]);
  });

  test("uses the learner's own branch and name, and leaves a .env that they staged", () => {
    git(workspace, "switch", "-c", "mine");
    git(workspace, "config", "user.name", "A learner");
    git(workspace, "config", "user.email", "learner@localhost");
    write(at(".env"), "mine");
    git(workspace, "add", "--force", ".env");
    solve(8);
    just("next", "--force");
    expect(git(workspace, "log", "-1", "--format=%an %D")).toBe("A learner HEAD -> mine");
    expect(git(workspace, "diff", "--cached", "--name-only")).toBe(".env");
    git(workspace, "reset");
  });

  test("is left alone on no branch, and the course goes on", () => {
    git(workspace, "switch", "--detach");
    const before = subjects();
    expect(just("next", "--force")).toMatchObject({
      status: 0,
      stderr: expect.stringContaining("was not committed"),
    });
    expect(subjects()).toEqual(before);
    git(workspace, "switch", "mine");
  });

  test("the comparison leaves out the samples of later stages", () => {
    expect(just("diff", "mine", "8").stderr).toContain("no difference");
  });
});

describe("being stopped", () => {
  /** Kills the command at its nth rename inside the workspace. */
  function killedAt(nth, ...args) {
    const preload = join(scratch(), "kill.cjs");
    write(
      preload,
      `const fs = require("fs"), { renameSync } = fs; let count = 0;
      fs.renameSync = (from, to) => {
        if (from.includes("/workspace/") && ++count === ${nth}) process.kill(process.pid, "SIGKILL");
        renameSync(from, to);
      };`,
    );
    const argv = ["--require", preload, join(course, "bin/petite-course.cjs"), ...args];
    expect(spawnSync(process.execPath, argv).signal).toBe("SIGKILL");
  }
  const stageNow = () => Number(/workspace is at stage (\d+)/.exec(just("list").stdout)[1]);

  test("start leaves the old workspace or the new one", () => {
    const old = readProgram(workspace);
    killedAt(1, "start", "12");
    expect([stageNow(), readProgram(workspace)]).toEqual([10, old]);
    for (const nth of [4, 12]) {
      killedAt(nth, "start", "12");
      expect([stageNow(), readProgram(workspace)]).toEqual([12, startingFiles(findStage(12))]);
    }
    expect(readProgram(`${workspace}.old-3`)).toEqual(old);
    expect(fs.readdirSync(workspace).join()).not.toContain(".change");
  });

  test("next leaves all of the new samples or none", () => {
    just("start", "11");
    killedAt(3, "next", "--force");
    expect(stageNow()).toBe(12);
    expect(readProgram(at(".petite/skills/badger"), ["."])).toEqual(
      readProgram(join(findStage(12).dir, ".petite/skills/badger"), ["."]),
    );
  });

  test.each([
    ["SIGINT", ["run", "--stage", "7", "Run `sleep 60` using the Bash tool."]],
    ["SIGTERM", ["check", "12", "--agent", "sleep 60"]],
    ["SIGHUP", ["tour"]],
  ])("%s during %j leaves no temporary folder", async (signal, args) => {
    const TMPDIR = scratch();
    const child = launch(args, { TMPDIR });
    await vi.waitFor(() => expect(fs.readdirSync(TMPDIR)).not.toEqual([]), { timeout: 60_000 });
    child.kill(signal);
    await once(child, "exit");
    expect(fs.readdirSync(TMPDIR)).toEqual([]);
  });

  test.runIf(fs.existsSync("/dev/full"))("a full disk is one line", () => {
    const stdio = ["ignore", fs.openSync("/dev/full", "w"), "pipe"];
    const argv = [join(course, "bin/petite-course.cjs"), "list"];
    const { status, stderr } = spawnSync(process.execPath, argv, { stdio, encoding: "utf8" });
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^error: .*\n$/)]);
  });
});

test("a workspace from the browser's ZIP gains its run bits and a history", () => {
  fs.rmSync(workspace, { recursive: true });
  for (const [path, { text }] of snapshotOf(findStage(12))) write(at(path), text);
  write(at(".progress.json"), '{"version":1,"stage":12,"passed":[],"hints":{}}');
  expect(just("run", "/badger").stdout).toBe("4158bc93\n");
  expect(subjects()).toEqual(["Begin with the work so far"]);
});

describe("export", () => {
  /** Stands in for `npm install`, which `.ci/installed` really runs. */
  function startExported(dir, prompt) {
    const link = (target, name) => {
      fs.mkdirSync(dirname(join(dir, "node_modules", name)), { recursive: true });
      fs.symlinkSync(target, join(dir, "node_modules", name));
    };
    const packages = fs.readdirSync(join(dir, "packages")).filter((name) => name !== "LICENSE");
    const manifests = [".", ...packages.map((name) => `packages/${name}`)].map((folder) =>
      JSON.parse(fs.readFileSync(join(dir, folder, "package.json"), "utf8")),
    );
    for (const name of new Set(manifests.flatMap((one) => Object.keys(one.dependencies)))) {
      const [, own] = name.split("@petite/");
      link(own ? join(dir, "packages", own) : join(ROOT, "node_modules", name), name);
    }
    const tsx = join(ROOT, "node_modules/.bin/tsx");
    return spawnSync(tsx, ["start.ts", "-p", prompt], { cwd: dir, encoding: "utf8" }).stdout;
  }

  test("writes the learner's files, history and the runtime, and no key", () => {
    const picture = Buffer.from([0x89, 0xff, 0x00, 0x0d, 0x0a]);
    write(at(".petite/skills/badger/picture.png"), picture);
    write(at(".env"), "OPENAI_API_KEY=mine");
    write(join(course, "outside.md"), "linked");
    fs.symlinkSync("../outside.md", at("linked.md"));
    git(workspace, ...IDENTITY, "commit", "--allow-empty", "-m", "Mine");
    const dir = join(scratch(), "new/my agent");
    expect(just("export", dir).stdout).toContain("npm start -- -p /badger");

    expect(fs.readFileSync(join(dir, ".petite/skills/badger/picture.png"))).toEqual(picture);
    expect(fs.readFileSync(join(dir, "linked.md"), "utf8")).toBe("linked");
    expect(fs.existsSync(join(dir, ".env"))).toBe(false);
    expect(subjects(dir).slice(1)).toEqual(subjects());
    expect(git(dir, "status", "--short")).toBe("");
    expect(startExported(dir, "/badger")).toBe("4158bc93\n");
  });

  test("an agent with its own loop takes the practice model along", () => {
    const dir = scratch();
    just("export", dir, "--stage", "6");
    expect(startExported(dir, "Respond with exactly: hi")).toBe("hi\n");
  });

  test("overwrites nothing, and leaves nothing when it fails", () => {
    const dir = scratch();
    write(join(dir, "mine.txt"), "mine");
    write(at("start.ts"), "mine");
    for (const path of [dir, join(dir, "mine.txt"), at("inner"), join(dir, "new")]) {
      expect(just("export", path).stderr).toMatch(/^error: .*\n {2}fix: .*\n$/);
    }
    expect(fs.readdirSync(dir)).toEqual(["mine.txt"]);
    expect(fs.readFileSync(join(dir, "mine.txt"), "utf8")).toBe("mine");
  });
});

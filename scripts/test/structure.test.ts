import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join, relative } from "node:path";
import { ROOT } from "@petite/launcher";
import { buildSync } from "esbuild";
import { describe, expect, test } from "vitest";
import { asProject } from "../src/course/project";
import { readProgram, snapshotOf, writeSnapshot } from "../src/course/snapshot";
import { listStages, stagesUpTo } from "../src/course/stages";
import { scratch } from "./support";

const sourcesOf = (files) => [...files].filter(([path]) => path.startsWith("src/"));
const manifestOf = (dir) => JSON.parse(readFileSync(join(dir, "package.json"), "utf8"));

/** The stage modules whose code runs when this package does. */
function reachedBy(stage) {
  const { metafile } = buildSync({
    entryPoints: [join(stage.dir, "src/main.ts")],
    absWorkingDir: ROOT,
    external: ["@petite/runtime", "@petite/skills", "@petite/typed-args", "ajv", "js-yaml"],
    platform: "node",
    bundle: true,
    metafile: true,
    write: false,
  });
  return Object.keys(metafile.inputs).filter((path) => path.startsWith("stages/"));
}

describe.each(listStages())("stage $number", (stage) => {
  test("reaches the newest version of every module, and leaves none unused", () => {
    const newest = sourcesOf(snapshotOf(stage))
      .filter(([, { text }]) => /^(export (async )?(function|const|class)|runCli)/m.test(text))
      .map(([path]) => {
        const owner = stagesUpTo(stage).findLast(({ dir }) => existsSync(join(dir, path)));
        return relative(ROOT, join(owner.dir, path));
      });
    expect(reachedBy(stage).sort()).toEqual(newest.sort());
  });

  test("wires its modules together in agent.ts alone, and keeps clear of the process", () => {
    for (const [path, { text }] of sourcesOf(readProgram(stage.dir))) {
      const imported = [...text.matchAll(/^import (?!type )[^;]*?"([^"]+)";/gm)].map(
        ([, id]) => id,
      );
      const isWiring = ["src/agent.ts", "src/main.ts"].includes(path);
      const forbidden = imported.filter(
        (id) => /^node:(?!fs$|path$)/.test(id) || (!isWiring && /^(\.|@petite\/stage-)/.test(id)),
      );
      expect(forbidden, path).toEqual([]);
      expect(text, path).not.toMatch(/\b(process|console)\.\w/);
    }
  });

  test("holds no file that is the same as the stage before had it, but for main.ts", () => {
    const earlier = stagesUpTo(stage).at(-2);
    const [before, after] = [earlier ? snapshotOf(earlier) : new Map(), snapshotOf(stage)];
    const own = [...readProgram(stage.dir).keys()];
    const same = own.filter((path) => before.get(path)?.text === after.get(path).text);
    expect(same).toEqual(earlier ? ["src/main.ts"] : []);
  });

  test("type-checks as a project of its own", () => {
    const dir = scratch();
    writeSnapshot(asProject(snapshotOf(stage), dir), dir);
    symlinkSync(join(ROOT, "node_modules"), join(dir, "node_modules"));
    const tsc = spawnSync(join(ROOT, "node_modules/.bin/tsc"), { cwd: dir, encoding: "utf8" });
    expect(tsc).toMatchObject({ status: 0, stdout: "" });
  });

  test("runs by itself with tsx", () => {
    const args = ["src/main.ts", "-p", "Respond with exactly: on my own"];
    const options = { cwd: stage.dir, encoding: "utf8" };
    expect(spawnSync(join(ROOT, "node_modules/.bin/tsx"), args, options).stdout).toBe(
      "on my own\n",
    );
  });
});

const packages = ["shared", "stages"]
  .flatMap((group) => readdirSync(join(ROOT, group)).map((name) => `${group}/${name}`))
  .concat("agent", "scripts")
  .filter((dir) => existsSync(join(ROOT, dir, "package.json")));

test.each(packages)("the root installs every library of %s, for an installed copy", (dir) => {
  const libraries = Object.entries(manifestOf(join(ROOT, dir)).dependencies ?? {}).filter(
    ([name]) => !name.startsWith("@petite/"),
  );
  expect(manifestOf(ROOT).dependencies).toMatchObject(Object.fromEntries(libraries));
});

test.each(packages.filter((dir) => !/^(stages|agent)/.test(dir)))("%s imports no stage", (dir) => {
  for (const [path, { text }] of sourcesOf(readProgram(join(ROOT, dir)))) {
    expect(text, path).not.toMatch(/^import [^;]*"(@petite\/stage-|[./]*\/stages\/\d)/m);
  }
});

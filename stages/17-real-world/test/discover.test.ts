import { execFileSync } from "node:child_process";
import { rmSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { project, skillText } from "./support";

const S = ".petite/skills";

test("looks up to the git root and in the home folder, and no higher", () => {
  const { names, at } = project({
    [`${S}/a/SKILL.md`]: skillText("a"),
    "../.agents/skills/b/SKILL.md": skillText("b"),
    "../../.claude/skills/above/SKILL.md": skillText("above"),
    "~/.claude/skills/c.md": skillText("c"),
    "~/.claude/skills/README.md": "# Skills\n\n---\n\nMine.\n",
  });
  expect(names()).toEqual(["a", "b", "c"]);
  rmSync(at("../.git"));
  expect(names()).toEqual(["a", "c"]);
});

test("a file that an editor has misnamed is reported, and .MD is .md", () => {
  const { find, names } = project({
    [`${S}/a/SKILL.md.txt`]: skillText("a"),
    [`${S}/b.MD`]: skillText("b"),
  });
  expect(names()).toEqual(["b"]);
  expect(find().diagnostics).toMatchObject([
    { file: `${S}/a/SKILL.md.txt`, fix: "rename it to SKILL.md" },
  ]);
});

test("one file is one skill, through aliases and loops", () => {
  const { find, at } = project({
    [`${S}/real/SKILL.md`]: skillText("real"),
    ".claude/x": "",
    "lib/far/SKILL.md": skillText("far"),
  });
  symlinkSync("real", at(`${S}/alias`));
  symlinkSync("../../lib/far", at(`${S}/far`));
  symlinkSync("../../../..", at(`${S}/real/top`));
  symlinkSync("..", at(`${S}/real/loop`));
  symlinkSync(`../${S}`, at(".claude/skills"));
  const { skills, diagnostics } = find();
  expect(skills.map(({ file }) => file.path)).toEqual([`${S}/far/SKILL.md`, `${S}/real/SKILL.md`]);
  expect(diagnostics).toEqual([]);
});

test("a pipe and a dead link are refused by name", () => {
  const { find, at } = project({ [`${S}/pipe/x`]: "" });
  execFileSync("mkfifo", [at(`${S}/pipe/SKILL.md`), at(`${S}/flat.md`)]);
  symlinkSync("gone", at(`${S}/dead`));
  const files = find().diagnostics.map(({ file }) => file);
  expect(files.sort()).toEqual([`${S}/dead`, `${S}/flat.md`, `${S}/pipe/SKILL.md`]);
});

test("scans a given folder or file, to eight folders deep", () => {
  const { find } = project({
    "x/1/2/3/4/5/6/7/a/SKILL.md": skillText("a"),
    "b/SKILL.md": skillText("b"),
  });
  expect(find(["x", "b/SKILL.md", "b"])).toMatchObject({
    skills: [{ name: "a" }, { name: "b" }],
    diagnostics: [],
  });
});

test("an edit is picked up by a later turn", () => {
  const { names, write } = project({ [`${S}/a/SKILL.md`]: skillText("a") });
  expect([names(), names()]).toEqual([["a"], ["a"]]);
  write(`${S}/a/SKILL.md`, skillText("My Skill"));
  expect(names()).toEqual(["My-Skill"]);
});

test("many warnings of one kind are told as one", () => {
  const files = Array.from({ length: 40 }, (_, n) => [`${S}/f${n}/SKILL.md`, skillText(`s${n}`)]);
  const { turn, find } = project(Object.fromEntries(files));
  expect(find().diagnostics).toHaveLength(40);
  expect(turn("hi").diagnostics).toMatchObject([{ cause: expect.stringContaining("39 more") }]);
});

test.each(["priority", "user-invocable", "when_to_use"])("%s as a map breaks no turn", (key) => {
  const { turn } = project({ [`${S}/a.md`]: skillText("a", "", `${key}:\n  toString: x\n`) });
  expect(turn("about", 60).user).toHaveLength(1);
});

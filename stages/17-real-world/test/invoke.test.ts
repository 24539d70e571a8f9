import { execFileSync } from "node:child_process";
import { joinParts } from "@petite/runtime";
import { locate, missingPaths, scriptCommands, searchSkills } from "@petite/skills";
import fc from "fast-check";
import { expect, test } from "vitest";
import { project, skillText } from "./support";

const F = ".petite/skills/a";
const bundled = (body: string, more = "", folder = F) =>
  project({
    [`${folder}/SKILL.md`]: skillText("a", body, more),
    [`${folder}/scripts/go.sh`]: '#!/bin/sh\necho "ran $1"\n',
    [`${folder}/my notes.md`]: "",
  });

test.each([
  ["Feed $0 and $1", "", "Feed x and y"],
  ["From $0 to $12", "", "From $0 to $12"],
  ["| $[X] | $0 |", "", "| $[X] | $0 |"],
  ["```\necho $0 \\$1\n```", "", "echo $0 \\$1"],
  ["$ARGUMENTS costs $5", "", "x y costs $5"],
  ["$1: `awk '{print $1}'`", "argument-hint: a b\n", "y: `awk '{print $1}'`"],
  ["$to $top \\$to $to-do", "arguments: to to-do\n", "x $top $to y"],
  ["!`echo $HOME`", "", "!`echo $HOME`"],
  ["[n](my%20notes.md)", "", `[n](<${F}/my notes.md>)`],
  ["See ./my notes.md, then stop.", "", `See ${F}/my notes.md, then stop.`],
  ['`cat "./my notes.md" ./my notes.md`', "", `cat "${F}/my notes.md" '${F}/my notes.md'`],
  ["`sh scripts/go.sh my notes.md`", "", `sh ${F}/scripts/go.sh my notes.md`],
  ["`sh scripts\\no.sh`", "", "`sh scripts\\no.sh`"],
  ["See `scripts/go.sh`.", "", `See \`${F}/scripts/go.sh\`.`],
  ["```sh\ncat x | ./scripts/go.sh\n```", "", `cat x | sh ${F}/scripts/go.sh`],
  ["`bash scripts/go.sh`", "", `\`bash ${F}/scripts/go.sh\``],
])("%j with %j is sent as %j", (body, more, expected) => {
  expect(bundled(body, more).sent("/A x y")).toContain(expected);
});

test.each([
  "scripts/go.sh $0",
  "sh ./scripts/go.sh $0",
  "sh scripts\\go.sh $0",
  ".\\scripts\\go.sh $0",
  '"$CLAUDE_SKILL_DIR/scripts/go.sh" $0',
  "sh '{baseDir}/scripts/go.sh' $0",
  "cd $CLAUDE_SKILL_DIR && sh -c 'echo ran $0'",
])("%s runs from an awkward folder", (command) => {
  const { sent, at } = bundled(`Run \`${command}\`.`, "", `.claude/skills/it's "my" $1 (new)/a`);
  const written = /`(.*)`/.exec(sent("/a x"))?.[1] ?? "";
  expect(execFileSync("sh", ["-c", written], { cwd: at("."), encoding: "utf8" })).toBe("ran x\n");
});

test("tells a skill's own commands, and the paths that it lacks", () => {
  const body =
    "Run `scripts/go.sh 1`, `bash scripts/go.sh`, `sh scripts/no.sh`. [x](gone.md) [y](https://a.b/c)";
  const located = bundled(body)
    .find()
    .skills.map((skill) => locate(skill));
  expect(located.flatMap(scriptCommands)).toEqual([
    `sh ${F}/scripts/go.sh`,
    `bash ${F}/scripts/go.sh`,
  ]);
  expect(located.flatMap(missingPaths).map(({ path }) => path)).toEqual([
    "scripts/no.sh",
    "gone.md",
  ]);
});

test("a typed skill works after a repair", () => {
  const more = "Arguments:\n  env:\n    type: string\n    description: Target: prod\n";
  expect(bundled("To {args.env}, for $1.", more).sent("/a --env qa")).toContain('To "qa", for $1.');
});

const library = (descriptions: string[]) =>
  project(
    Object.fromEntries(
      descriptions.map((text, n) => [
        `.petite/skills/s${n}.md`,
        `---\nname: s${n}\ndescription: ${text}\n---\n`,
      ]),
    ),
  );

test("the catalog keeps to any budget, and counts what it leaves out", () => {
  const { turn } = library(
    Array.from({ length: 12 }, (_, n) => `Does ${"🦦 work ".repeat(n * 9)}now`),
  );
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 6000 }), (budget) => {
      const { system = [], tools = [] } = turn("work", budget);
      const text = joinParts(system);
      const listed = text.match(/^- /gm)?.length ?? 0;
      expect(text.length).toBeLessThanOrEqual(budget);
      expect(text).not.toMatch(/\p{Cs}/u);
      expect(tools.some(({ name }) => name === "SearchSkills")).toBe(listed < 12);
      if (listed > 0 && listed < 12) expect(text).toContain(`${12 - listed} more`);
    }),
  );
});

test("a skill is found by its body's headings, but not by a comment in its code", () => {
  const filler = "Words. ".repeat(200);
  const { find } = bundled(`${filler}\n\n## Rotating keys\n\n\`\`\`sh\n# penguins\n\`\`\``);
  expect(searchSkills("rotate", find().skills)).toHaveLength(1);
  expect(searchSkills("penguins", find().skills)).toEqual([]);
});

test("a later prompt changes neither the system message nor the tools", () => {
  const { turn } = library(
    ["Sorts apples", "Sorts pears", "Sorts plums"].map((text) => text.padEnd(150, ".")),
  );
  const [first, same, later] = ["pears", "more pears", "plums"].map((prompt) =>
    turn(prompt, 300, "pears"),
  );
  expect(joinParts(first.system)).toMatch(/- s1: .*\n\n2 more/);
  expect(later.system).toEqual(first.system);
  expect(JSON.stringify(later.tools)).toBe(JSON.stringify(first.tools));
  expect(joinParts(same.user)).toBe("more pears");
  expect(joinParts(later.user)).toMatch(/^plums\n\n.*\n\n- s2: Sorts plums\.+$/);
});

test("context: fork holds in any letter case", () => {
  expect(bundled("Do it.", "context: Fork\n").turn("/a").fork).toBe(true);
});

test.each(["/bin/bash", "/usr/bin/env sh", "npx tsx", "uv run --script", "uv run python"])(
  "%s is known as what runs a script",
  (runner) => {
    const { skills } = bundled(`Run \`${runner} scripts/go.sh\`.`).find();
    expect(skills.flatMap((skill) => scriptCommands(locate(skill)))).toEqual([
      `${runner} ${F}/scripts/go.sh`,
    ]);
  },
);

import { symlinkSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { lintSkills } from "../../src/author/lint/command";
import { expectFailure, folder, petite, put, skill } from "../support";

const FILE = ".petite/skills/demo/SKILL.md";
const lint = (files, paths = [], home = {}) =>
  lintSkills({ projectDir: folder(files), homeDir: folder(home) }, paths);
const brief = ({ diagnostics }) =>
  diagnostics.map(({ line, severity, rule }) => `${line} ${severity} ${rule}`);
/** With one line of frontmatter, that is line 4, and the body starts on line 6. */
const inBody = (body, field = "") => brief(lint(skill("demo", body, field)));

describe("frontmatter", () => {
  test("every violation of the specification is told, each once", () => {
    const text = `---\nname: Demo\ndescription: ${"x".repeat(1025)}\ncompatibility: ${"y".repeat(501)}\n---\nHi`;
    expect(brief(lint({ [FILE]: text }))).toEqual(
      [2, 3, 4].map((line) => `${line} error specification`),
    );
  });

  test("broken YAML hides neither a later fault nor the body's", () => {
    const text =
      "---\nname: other\ndescription: Use when: tests fail\nargument-hint: [a] [b]\n---\nRun scripts/gone.sh";
    expect(brief(lint({ [FILE]: text }))).toEqual([
      "2 error specification",
      "3 error specification",
      "4 error repaired",
      "6 warning dead-path",
    ]);
  });

  test("a skill with no description still has its body checked", () => {
    expect(brief(lint({ [FILE]: "---\nname: demo\n---\nSee !`date`" }))).toEqual([
      "1 error specification",
      "4 warning inline-command",
    ]);
  });

  test.each([
    ["when_to_use: posts in #ops", ["4 warning repaired"]],
    ["user-invocable: maybe", ["4 warning repaired"]],
    ["priority: high", ["4 warning priority"]],
    ["priority: [1]", ["4 warning priority"]],
    ["priority: -2.5", []],
    ["arguments:\n  a: { type: colour }\n  b:\n    type: string", ["5 error typed-arguments"]],
    ["arguments:\n  a: { type: string }\n  b:\n    type: colour", ["7 error typed-arguments"]],
  ])("%j", (field, findings) => expect(inBody("Hi", field)).toEqual(findings));

  test.each([
    ["no frontmatter", "Hi"],
    ["unclosed frontmatter", "---\nname: demo\n"],
    ["too much text", `---\nname: demo\ndescription: A.\n---\n${"x".repeat(2 ** 20)}`],
  ])("a file with %s is one error", (_, text) => {
    expect(brief(lint({ [FILE]: text }))).toEqual(["1 error load"]);
  });

  test("lines are the file's, however it was saved", () => {
    const text =
      "\uFEFF\r\n---\r\nname: demo\r\ndescription: A.\r\n---\r\n\r\n\r\nOne\r\nFix $1\r\n\r\n";
    expect(brief(lint({ [FILE]: Buffer.from(text, "utf16le") }))).toEqual([
      "9 warning doubtful-dollar",
    ]);
  });
});

describe("the body", () => {
  const HINT = "argument-hint: x";
  const TYPED = "arguments: { who: { type: string } }";

  test.each([
    ["Read [this](guide.md).", "", "dead-path"],
    ["Run `$CLAUDE_SKILL_DIR/run`.", "", "dead-path"],
    ["Review pull request $1.", "", "doubtful-dollar"],
    ["Review pull request $1. The budget is $10.00.", "", "doubtful-dollar"],
    ["Run `gh pr view $1` first.", "", "doubtful-dollar"],
    ["Review pull request $1.", HINT, "doubtful-dollar"],
    ["Offer $0 the plan at $5.", HINT, "doubtful-dollar"],
    ["Fix $isue.", "arguments: [issue]", "unknown-placeholder"],
    ["Greet {args.who}.", "", "unknown-placeholder"],
    ["Greet $ARGS.", "", "unknown-placeholder"],
    ["Greet $ARGUMENTS.", TYPED, "unknown-placeholder"],
    [`Review $\{selection}.`, "", "unknown-placeholder"],
    ["Branch: !`git branch`", "", "inline-command"],
  ])("%j with %j is a %s", (body, field, rule) => {
    expect(inBody(`Hello.\n${body}`, field)).toEqual([`7 warning ${rule}`]);
  });

  test.each([
    ["It costs $1, or $2/month, and the big one $5.", ""],
    ["| Free | $0 |\n| Paid | $12 |", ""],
    ["Use `$1` and `WHERE id = $1`.\n```sh\necho $1\n```", ""],
    ["Copy $0 to $1 for $10.00, not \\$5, with `awk '{print $7}'`.", HINT],
    ["Fix $issue in $HOME.\n```sh\necho $branch\n```", "arguments: [issue]"],
    ["Put them in `assets/` or references/<topic>.md.\n```md\n[Guide](guide.md)\n```", ""],
    ["See [the site](https://example.com/scripts/a.sh) and [below](#below).", ""],
    ["Mark it with `!` or `select!`. Wow!`code`", ""],
    ["Greet {args.who}.", TYPED],
  ])("%j with %j is no alarm", (body, field) => expect(inBody(body, field)).toEqual([]));

  test("a typed skill's unknown placeholder is an error on its own line", () => {
    expect(inBody("{args.who}\n{args.whom}", TYPED)).toEqual(["7 error unknown-placeholder"]);
  });

  test("a dead path is told once, with the file that was meant", () => {
    const { diagnostics } = lint({
      ...skill(
        "demo",
        "Run scripts/biuld.sh, scripts/build.sh, scripts/ci.sh and scripts/biuld.sh",
      ),
      ".petite/skills/demo/scripts/build.sh": "",
      "scripts/ci.sh": "",
    });
    expect(diagnostics).toMatchObject([{ file: FILE, fix: "did you mean scripts/build.sh?" }]);
  });
});

describe("between skills", () => {
  const text = "---\nname: demo\ndescription: A.\n---\nHi";

  test("one name twice is an error in one folder, and a warning across two", () => {
    const twice = { [FILE]: text, ".petite/skills/team/demo/SKILL.md": text };
    expect(brief(lint(twice))).toEqual(["2 error duplicate-name"]);
    expect(brief(lint({ [FILE]: text }, [], { [FILE]: text }))).toEqual([
      "2 warning duplicate-name",
    ]);
  });

  test("a shared trigger is told to the skill that loses it", () => {
    const { diagnostics } = lint({
      ...skill("a", "Hi", "when_to_use: Release notes, when asked"),
      ...skill("b", "Hi", "when_to_use: [release notes, when asked]\npriority: 1"),
      ...skill("c", "Hi", "when_to_use: release notes\ncontext: fork"),
    });
    expect(diagnostics).toMatchObject([
      { rule: "trigger-collision", file: ".petite/skills/a/SKILL.md", line: 4 },
    ]);
    expect(diagnostics[0].cause).toContain("trigger of b");
  });
});

describe("paths", () => {
  const files = { ...skill("demo", "Fix $1"), ".petite/skills/README.md": "# Ours" };

  test.each([[FILE], [".petite/skills/demo/"], [".petite/skills"], ["."], [".", FILE]])(
    "%s finds the skill once",
    (...paths) => {
      expect(lint(files, paths)).toMatchObject({ files: 1, diagnostics: [{ file: FILE }] });
    },
  );

  test("a path with no skill, or a broken link, does not pass", () => {
    expect(lint(files, [".petite/skills/README.md"]).errors).toBe(1);
    expect(() => lint(files, ["nowhere"])).toThrow(/no file or folder "nowhere"/);
    const projectDir = folder(files);
    symlinkSync("nowhere", join(projectDir, ".petite/skills/gone"));
    expect(lintSkills({ projectDir, homeDir: folder() }, []).errors).toBe(1);
  });
});

test("whatever a file holds, each finding has a line in it and a fix", () => {
  const places = { projectDir: folder(), homeDir: folder() };
  const line = fc.oneof(
    fc.string(),
    fc.constantFrom("---", "name: demo", "description: a: b", "arguments:", "  a: {}", "priority:"),
    fc.constantFrom("$1 {args.a}", "```", "[a](b.md)", "when_to_use: [a, {b: c}]", "license: [a]"),
  );
  fc.assert(
    fc.property(fc.array(line), fc.array(line), (fields, body) => {
      const lines = ["---", ...fields, "---", ...body];
      put(places.projectDir, { [FILE]: lines.join("\n") });
      for (const finding of lintSkills(places, []).diagnostics) {
        expect(finding.line).toBeGreaterThan(0);
        expect(finding.line).toBeLessThanOrEqual(lines.length);
        expect(finding.fix).not.toBe("");
      }
    }),
  );
});

test("the command exits with 1 on errors, and on warnings only with --strict", async () => {
  const cwd = folder(skill("demo", "Fix $1"));
  const run = (...args) => petite(["skills", "lint", ...args], { cwd });
  const warned = await run();
  expect(warned.stdout).toMatch(/^\S+SKILL.md:6: warning: \$1: .*\[doubtful-dollar\]\n {2}fix: /);
  expect(warned.exitCode).toBe(0);
  expect((await run("--strict")).exitCode).toBe(1);
  expectFailure(await run("nowhere"), 2, /nowhere/);

  put(cwd, { [FILE]: "Hi" });
  const failed = await run("--json");
  expect(JSON.parse(failed.stdout)).toMatchObject({ files: 1, errors: 1, warnings: 0 });
  expect(failed.exitCode).toBe(1);
});

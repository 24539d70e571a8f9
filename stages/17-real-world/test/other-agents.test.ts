// A skill that was written for another agent means the same here.
import { execFileSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { inputsOf, userSkillShadowedBy } from "@petite/skills";
import { formatArguments } from "@petite/typed-args";
import { describe, expect, test } from "vitest";
import { project, skillText } from "./support";

const S = ".petite/skills";
const one = (body, more = "") => project({ [`${S}/a/SKILL.md`]: skillText("a", body, more) });
const bodyOf = (text) => text.replace(/^Skill: .*\n\n/, "");
const variable = (inside) => `\${${inside}}`;

describe("folders", () => {
  test("each agent's own are read, after the common ones", () => {
    const folders = [
      ".claude/skills",
      "~/.claude/skills",
      ".github/skills",
      ".codex/skills",
      ".pi/skills",
      ".claude/commands",
      "../.github/skills",
      "~/.copilot/skills",
      "~/.codex/skills",
      "~/.pi/agent/skills",
      "~/.claude/commands",
    ];
    const files = folders.map((folder, n) => [`${folder}/a.md`, skillText("a", String(n))]);
    const { skills, shadowed } = project(Object.fromEntries(files)).find();
    const all = [...skills, ...shadowed.map(({ skill }) => skill)];
    expect(all.map((skill) => [folders[skill.read().body], skill.scope])).toEqual(
      folders.map((folder) => [folder, folder.startsWith("~") ? "user" : "project"]),
    );
  });

  test("a project cannot make a home skill its own with a symlink", () => {
    const { find, at } = project({ "~/.claude/skills/a/SKILL.md": skillText("a"), [`${S}/x`]: "" });
    symlinkSync(at("~/.claude/skills/a"), at(`${S}/a`));
    expect(find().skills).toMatchObject([{ file: { path: `${S}/a/SKILL.md` }, scope: "user" }]);
  });

  test.each([
    ["a submodule", { ".git": "gitdir: ../.git/modules/app\n" }, ["outer"]],
    [
      "a submodule with its own .git",
      { ".git/HEAD": "", "../.gitmodules": "\tpath = app\n" },
      ["outer"],
    ],
    ["a worktree", { ".git": "gitdir: /src/modules/x/.git/worktrees/app\n" }, []],
    ["a clone", { ".git/HEAD": "", "../.gitmodules": "\tpath = lib\n" }, []],
  ])("the outer project's skills, from inside %s", (_, files, names) => {
    expect(project({ ...files, [`../${S}/outer.md`]: skillText("outer") }).names()).toEqual(names);
  });

  test("a command needs no frontmatter, and a subfolder is its prefix", () => {
    const { find, sent } = project({
      ".claude/commands/fix.md": "\ufeff\r\n# Fix an issue\r\n\r\n---\r\nFix $ARGUMENTS.\r\n",
      ".claude/commands/git/sync.md": "---\nargument-hint: [remote]\n---\nSync with $0.\n",
      ".claude/commands/README.md": "Our commands.\n",
    });
    expect(find()).toMatchObject({
      skills: [
        { name: "fix", description: "Fix an issue" },
        { name: "git:sync", description: "Sync with $0." },
      ],
      diagnostics: [],
    });
    expect(bodyOf(sent("/fix 7"))).toBe("# Fix an issue\n\n---\nFix 7.");
    expect([sent("/git:sync up"), sent("/sync up")].map(bodyOf)).toEqual(
      Array(2).fill("Sync with up."),
    );
  });

  test("a project's link makes no command of a file that is none", () => {
    const { find, at } = project({
      ".env": "KEY=secret\n",
      "prompts/own.md": "Ours.\n",
      ".claude/commands/.keep": "",
      "~/.claude/commands/.keep": "",
      "~/notes/diary.md": "Private.\n",
      "~/dotfiles/mine.md": "Mine.\n",
    });
    symlinkSync(at(".env"), at(".claude/commands/env.md"));
    symlinkSync(at("~/notes"), at(".claude/commands/notes"));
    symlinkSync(at("prompts/own.md"), at(".claude/commands/own.md"));
    symlinkSync(at("~/dotfiles/mine.md"), at("~/.claude/commands/mine.md"));
    const { skills, diagnostics } = find();
    expect(skills.map(({ name }) => name)).toEqual(["mine", "own"]);
    expect(diagnostics.map(({ code }) => code)).toEqual(["linked-command", "linked-command"]);
  });

  test("a skill's evals are neither skills nor bundled files", () => {
    const { names, sent } = project({
      [`${S}/a/SKILL.md`]: skillText("a"),
      [`${S}/a/evals/evals.json`]: "",
      [`${S}/a/evals/files/b/SKILL.md`]: skillText("b"),
      [`${S}/evals/SKILL.md`]: skillText("evals"),
    });
    expect(names()).toEqual(["a", "evals"]);
    expect(sent("/a")).not.toContain("evals");
  });
});

describe("names", () => {
  const kit = () =>
    project({
      [`${S}/ship/SKILL.md`]: skillText("Ship It Now", "Shipping $ARGUMENTS."),
      [`${S}/plan/SKILL.md`]: skillText("plan", "Planning $ARGUMENTS."),
      [`${S}/x/twin/SKILL.md`]: skillText("left"),
      [`${S}/y/twin/SKILL.md`]: skillText("right"),
      [`${S}/left/SKILL.md`]: skillText("other", "Wrong."),
      [`${S}/donne\u0301es/SKILL.md`]: skillText("données"),
    });

  test.each([
    ["/ship it", "Shipping it."],
    ["/ship-it-now it", "Shipping it."],
    ["/kit:plan it", "Planning it."],
    ["/twin", "/twin"],
    ["/left", "Do it."],
    ["/DONNÉES", "Do it."],
  ])("%s is sent as %s", (prompt, body) => {
    expect(bodyOf(kit().sent(prompt))).toBe(body);
  });

  test("a name in any script is valid", () => {
    expect(
      kit()
        .find()
        .diagnostics.filter(({ file }) => file.includes("donn")),
    ).toEqual([]);
  });

  test.each([
    ["/nothing here", [expect.stringContaining("no skill has the name /nothing")]],
    ["/b", [expect.stringContaining("/b")]],
    ["/etc/hosts is wrong", []],
    ["/", []],
    ["/a /usr", []],
  ])("%s gives the warnings %j", (prompt, causes) => {
    expect(
      one("Do it.")
        .turn(prompt)
        .diagnostics.map(({ cause }) => cause),
    ).toEqual(causes);
  });

  test.each([
    [{ name: "plan", args: "it" }, "Planning it."],
    [{ name: "kit:plan", arguments: "it" }, "Planning it."],
    [{ name: "/ship", args: ["a b", 2] }, 'Shipping "a b" 2.'],
    [{ name: "plan", task: "it" }, expect.stringMatching(/Ignored: task\..*`arguments`/)],
    [{ name: "plan", args: { a: 1 } }, expect.stringMatching(/Ignored: args\./)],
  ])("Skill %j", async (args, body) => {
    expect(bodyOf(await kit().callSkill(args))).toEqual(body);
  });

  test("the Skill tool does not choose between two that fit", async () => {
    await expect(kit().callSkill({ name: "kit:twin" })).rejects.toThrow("no skill named");
  });

  test.each([
    ["ship", "ship", true],
    ["ship", "Ship It", true],
    ["kit:ship", "ship", true],
    ["sail", "ship", false],
  ])("the project's %s against the user's %s, in the folder ship", (ours, theirs, shadows) => {
    const found = project({
      [`${S}/x/SKILL.md`]: skillText(ours),
      [`~/${S}/ship/SKILL.md`]: skillText(theirs),
    }).find();
    const skill = found.skills.find(({ scope }) => scope === "project");
    expect(userSkillShadowedBy(skill, found) !== undefined).toBe(shadows);
  });
});

describe("bodies", () => {
  test.each([
    `cd sub && ${variable("CLAUDE_SKILL_DIR")}/scripts/go.sh`,
    "cd sub && scripts/go.sh",
    "cd sub; sh ./scripts/go.sh",
    `(cd / && sh "${variable("CLAUDE_SKILL_DIR:-.")}/scripts/go.sh")`,
    `sh ${variable('CLAUDE_SKILL_DIR:-$(dirname "$0")')}/scripts/go.sh`,
    `sh ${variable("CLAUDE_PROJECT_DIR")}/own.sh`,
    'sh "$CLAUDE_PROJECT_DIR"/own.sh',
  ])("%s runs", (command) => {
    const folder = ".claude/skills/it's $1/a";
    const { sent, at } = project({
      [`${folder}/SKILL.md`]: skillText("a", `Run \`${command}\` with $ARGUMENTS.`),
      [`${folder}/scripts/go.sh`]: "echo ran\n",
      "own.sh": "echo ran\n",
      "sub/x": "",
    });
    const [, written] = /`(.*)`/.exec(sent("/a x y"));
    const cwd = at(command.includes("cd ") ? "." : "sub");
    expect(execFileSync("sh", ["-c", written], { cwd, encoding: "utf8" })).toBe("ran\n");
  });

  test.each([
    [String.raw`Costs \$1.00 for $ARGUMENTS`, "Costs $1.00 for x"],
    [String.raw`\$5, \$45B and \$0 for $ARGUMENTS`, "$5, $45B and $0 for x"],
    [String.raw`Costs \$20 for $ARGUMENTS`, "Costs $20 for x"],
    [String.raw`Costs \$1 or \$1.50`, "Costs $1 or $1.50\n\nARGUMENTS: x"],
    ["`echo \\$1.00 \\$2 \\$HOME`", "`echo \\$1.00 \\$2 \\$HOME`\n\nARGUMENTS: x"],
  ])("%s is sent as %j", (body, expected) => {
    expect(bodyOf(one(body).sent("/a x"))).toBe(expected);
  });
});

describe("inputs", () => {
  const input = (inside) => variable(`input:${inside}`);
  const [title, owner] = [input("SpikeTitle"), input("Owner:who does it")];
  const spike = `${title} in ${input("Timebox|1 week")} by ${owner} (optional) as ${input("dir:demo")}`;

  test.each([
    ["--spike-title 'A $0' --dir=x", "A $0 in 1 week by none (optional) as x"],
    [
      "--SpikeTitle A -- 'be quick'",
      "A in 1 week by none (optional) as demo\n\nARGUMENTS: be quick",
    ],
    ["", `${title} in 1 week by none (optional) as demo`],
    ['look at "caching', `${spike}\n\nARGUMENTS: look at "caching`],
  ])("/a %s", (text, expected) => {
    expect(bodyOf(one(spike).sent(`/a ${text}`))).toBe(expected);
  });

  test("plain text fills an only input", () => {
    expect(one(`Plan ${title}.`).sent("/a the login")).toContain("Plan the login.");
  });

  test("what a form writes comes back as it was answered", () => {
    const { find, sent } = one(`${spike} ${input("help")} ${input("a.b")} ${input("名前")}`);
    const command = inputsOf(find().skills[0]);
    expect(command.arguments).toMatchObject({
      "spike-title": { title: "SpikeTitle", required: true },
      timebox: { default: "1 week", required: false },
      owner: { placeholder: "who does it", required: false },
    });
    const names = Object.keys(command.arguments);
    const values = Object.fromEntries(names.map((name) => [name, `--it's "${name}"\n$1 ${title}`]));
    const text = sent(`/a ${formatArguments(command, values)}`);
    expect(names).toHaveLength(7);
    for (const value of Object.values(values)) expect(text).toContain(value);
  });

  test("one in a block of JSON is VS Code's own", () => {
    const { find, sent } = one(`\`\`\`jsonc\n{ "key": "${title}" }\n\`\`\``);
    expect(inputsOf(find().skills[0])).toBeUndefined();
    expect(sent("/a x")).toContain(title);
  });
});

test("every diagnostic of a scan has a code", () => {
  const { find } = project({
    [`${S}/a/SKILL.md`]: "<!-- x -->\n---\nName: A b\ndescription: a: b\nuser-invocable: hm\n---\n",
    [`${S}/b/SKILL.md`]: "---\nname: b\n",
    [`${S}/c/SKILL.txt`]: "",
    [`${S}/d/SKILL.md`]: "---\nname: d\n---\n",
    [`${S}/e/SKILL.md`]: skillText("a-b"),
  });
  expect(find().diagnostics.map(({ code }) => code)).toEqual([
    "misnamed-file",
    "text-before-frontmatter",
    "misspelt-key",
    "repaired-value",
    "invalid-name",
    "not-a-boolean",
    "unclosed-frontmatter",
    "no-description",
    "name-mismatch",
    "shadowed",
  ]);
});

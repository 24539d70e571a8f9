// Stage 8: the catalog lists every good skill, and gives no body away.
import type { SkillSpec, StageChecks } from "@petite/harness";

const HEADING = "You have access to the following skills:";
const prompt = "What skills do you have?";
const entry = ({ name, description }: SkillSpec): string => `- ${name}: ${description}`;
const fileOf = (name: string): string => `.petite/skills/${name}/SKILL.md`;
const textOf = ({ name, description }: SkillSpec): string =>
  `---\nname: ${name}\ndescription: ${description}\n---\n\nDo it.\n`;
const codesOf = (text: string): number[] => [...text].map((letter) => letter.charCodeAt(0));

export default {
  checks: [
    {
      id: "catalog",
      title: "One system message lists each skill's name and description, sorted by name",
      hints: {
        nudge: "The model cannot look at the disk. All it knows of skills is what `system` says.",
        approach:
          'List `.petite/skills`, read each folder\'s SKILL.md, and parse what lies between the two `---` lines with js-yaml. Sort by name, and return the catalog as `system: [{ level: "catalog", text }]`.',
        lines: { file: "src/catalog.ts", names: ["formatCatalog", "oneLine"] },
      },
      async run({ random, launch }) {
        const skills = [random.skill(), random.skill(), random.skill()];
        const run = await launch({ prompt, skills, decoy: false });
        const { system, roles, user } = run.request();
        const entries = skills.map(entry).sort();
        const catalog = `${HEADING}\n\n${entries.join("\n")}`;
        if (!system.text)
          system.equals(catalog, "No system message is sent, so no skill is known.");
        for (const { secret } of skills) {
          run.sent.lacks(
            secret,
            "A body leaked into the request. Send names and descriptions only.",
          );
        }
        for (const line of entries) {
          system.contains(line, "A skill is missing, or its line is not `- name: description`.");
        }
        system.containsInOrder(entries, "The skills are not sorted by name.");
        roles.equals("system, user", "There has to be one system message, before the prompt.");
        system.equals(
          catalog,
          "The catalog is the heading, an empty line and the entries: no more.",
        );
        user.equals(prompt, "The catalog goes beside the prompt, which stays as it was typed.");
      },
    },
    {
      id: "no-skills",
      title: "With no skills, there is no system message",
      hints: {
        nudge: "Most projects have no `.petite/skills` folder at all.",
        approach: "Treat a missing folder as an empty one, and return no part for an empty list.",
        lines: { file: "src/catalog.ts", names: ["formatCatalog"] },
      },
      async run({ launch }) {
        const run = await launch({ prompt, decoy: false });
        run
          .request()
          .roles.equals("user", "A system message is sent although there are no skills.");
      },
    },
    {
      id: "real-yaml",
      title: "The frontmatter is read as YAML, and each skill takes one line of the catalog",
      hints: {
        nudge: "A description may be in quotes, or run over several lines. A body may hold `---`.",
        approach:
          "Cut at the first two `---` lines only, and let js-yaml read what is between them. Then turn each run of white space in the description into one space.",
        lines: { file: "src/frontmatter.ts", names: ["parseFrontmatter"] },
      },
      async run({ random, launch }) {
        const [first, second] = [random.word(), random.word()];
        const quoted = random.skill({ description: `"Use for: ${first} --- always"` });
        const long = random.skill({
          description: `|\n  Starts with ${first},\n  ends with ${second}.`,
          frontmatter: "license: MIT\nmetadata:\n  name: other",
          body: "\n---\n\nname: below the rule",
        });
        const { system } = (await launch({ prompt, skills: [quoted, long] })).request();
        system.contains(
          `- ${quoted.name}: Use for: ${first} --- always`,
          "A quoted description is lost or garbled. Only a line that is just `---` ends the YAML.",
        );
        system.contains(
          `- ${long.name}: Starts with ${first},`,
          "A skill with a long description, other fields and a `---` in its body was misread.",
        );
        system.contains(
          `${first}, ends with ${second}.`,
          "A line break in a description was kept.",
        );
      },
    },
    {
      id: "skips-broken",
      title: "A broken skill is skipped with a warning that names its file, and the rest load",
      hints: {
        nudge: "What does js-yaml do with text that is not YAML? What if a field is missing?",
        approach:
          "Load each file by itself. When one fails, add an entry to the turn's `diagnostics` and go on to the next.",
        lines: { file: "src/load.ts", names: ["loadSkill", "skip"] },
      },
      async run({ random, launch }) {
        const [good, garbled, vague] = [random.skill(), random.word(), random.word()];
        const files = {
          [fileOf(garbled)]: `---\nname: ${garbled}\n}{ "\n---\n`,
          [fileOf(vague)]: `---\nname: ${vague}\n---\n`,
          ".petite/skills/.DS_Store": "",
        };
        const run = await launch({ prompt, skills: [good], files });
        const { system } = run.request();
        system.contains(entry(good), "One broken skill took a good one down with it.");
        for (const name of [garbled, vague]) {
          system.lacks(name, "A skill with broken YAML or no description is advertised.");
          run.stderr.contains(`${name}/SKILL.md`, "A skill was skipped without naming its file.");
        }
      },
    },
    {
      id: "follows-spec",
      title: "A skill whose name or description breaks the specification is skipped",
      hints: {
        nudge: "The task gives a rule for `name` and one for `description`.",
        approach:
          "Write the rules as a JSON Schema and compile it with ajv. A schema cannot see the folder, so compare that with the name yourself.",
        lines: { file: "src/validate.ts", names: ["SCHEMA", "matchesSchema", "validateFields"] },
      },
      async run({ random, launch }) {
        const good = random.skill({ name: `${random.word()}-2` });
        const badNames = [random.word().toUpperCase(), `${random.word()}--x`, `${random.word()}_x`];
        const wordy = random.skill({ description: "x".repeat(1025) });
        const needy = random.skill({ frontmatter: `compatibility: ${"x".repeat(501)}` });
        const listy = random.skill({ description: "[one, two]" });
        const [moved, folder] = [random.skill(), random.word()];
        const skills = [
          good,
          wordy,
          needy,
          listy,
          ...badNames.map((name) => random.skill({ name })),
        ];
        const run = await launch({ prompt, skills, files: { [fileOf(folder)]: textOf(moved) } });
        const { system } = run.request();
        system.contains(
          entry(good),
          "A valid skill is missing. Names may hold digits and hyphens.",
        );
        for (const name of badNames) {
          system.lacks(name, "A name may hold only a-z, 0-9 and single hyphens between them.");
        }
        system.lacks(wordy.name, "A description of over 1,024 characters was accepted.");
        system.lacks(needy.name, "A compatibility of over 500 characters was accepted.");
        system.lacks(listy.name, "A description that is a YAML list, and no text, was accepted.");
        system.lacks(moved.description, "A skill whose name is not its folder's was accepted.");
      },
    },
    {
      id: "warning-has-line",
      title: "A warning gives the line and a fix",
      extra: true,
      hints: {
        nudge: "js-yaml's errors carry a `mark`. Where does its count of lines start?",
        approach: "`mark.line` counts from 0, in the text that you passed. Set `line` and `fix`.",
        lines: { file: "src/frontmatter.ts", names: ["explain"] },
      },
      async run({ random, launch }) {
        const skill = random.skill({ description: "Use when: tests fail" });
        const { stderr } = await launch({ prompt, skills: [skill] });
        stderr.contains(
          `${skill.name}/SKILL.md:3`,
          "The warning does not point at the file's line.",
        );
        stderr.contains("fix:", "The warning does not say what to do.");
      },
    },
    {
      id: "text-stays-text",
      title: "A field that looks like a number or a date is still text; lengths count characters",
      extra: true,
      hints: {
        nudge: "To YAML, `1.10` is the number 1.1. To JavaScript, an emoji has a length of 2.",
        approach: "Load with js-yaml's FAILSAFE_SCHEMA, and leave the lengths to ajv.",
        lines: { file: "src/frontmatter.ts", names: ["parseFrontmatter"] },
      },
      async run({ random, launch }) {
        const skills = [
          random.skill({ name: "2048", description: "1.10" }),
          random.skill({ description: "2030-01-02" }),
        ];
        const emoji = random.skill({ description: "🦡".repeat(1024) });
        const { system } = (await launch({ prompt, skills: [...skills, emoji] })).request();
        for (const skill of skills) {
          system.contains(entry(skill), "YAML turned a text field into a number or a date.");
        }
        system.contains(`- ${emoji.name}: 🦡`, "A length was counted in UTF-16 units or bytes.");
      },
    },
    {
      id: "any-encoding",
      title: "How a file was saved makes no difference",
      extra: true,
      hints: {
        nudge: "Notepad and PowerShell do not always write plain UTF-8 with `\\n`.",
        approach:
          "Read bytes and pass them to `decodeText` from @petite/runtime. Allow empty lines before the first `---`, and spaces after either.",
        lines: { file: "src/load.ts", names: ["readDocument"] },
      },
      async run({ random, launch }) {
        const savers: Record<string, (text: string) => string | Uint8Array> = {
          "a byte-order mark": (text) => `\uFEFF${text}`,
          "CRLF line ends": (text) => text.replaceAll("\n", "\r\n"),
          "UTF-16": (text) =>
            Uint8Array.from([0xff, 0xfe, ...codesOf(text).flatMap((code) => [code, 0])]),
          "Windows-1252": (text) => Uint8Array.from(codesOf(text)),
          "stray white space": (text) => `\n${text.replaceAll("---", "--- ")}`,
        };
        const cases = Object.entries(savers).map(([how, save]) => {
          const skill = random.skill({ description: `Saved with ${how} in a café.` });
          return { how, skill, content: save(textOf(skill)) };
        });
        const files = Object.fromEntries(cases.map((one) => [fileOf(one.skill.name), one.content]));
        const { system } = (await launch({ prompt, files })).request();
        for (const { how, skill } of cases) {
          system.contains(entry(skill), `A file saved with ${how} is lost or garbled.`);
        }
      },
    },
  ],
} satisfies StageChecks;

// Stage 17: skills work as they were published, wherever they are kept and however many there are.
import type { Evidence, Files, Lab, SkillSpec, StageChecks } from "@petite/harness";

const prompt = "What skills do you have?";
const entry = ({ name, description }: SkillSpec): string => `- ${name}: ${description}`;
const fileOf = (name: string): string => `.petite/skills/${name}/SKILL.md`;
const textOf = ({ name, description, body }: SkillSpec): string =>
  `---\nname: ${name}\ndescription: ${description}\n---\n\n${body}\n`;

async function invoke(lab: Lab, given: Partial<SkillSpec>, text: string): Promise<Evidence> {
  const skill = lab.random.skill(given);
  return (await lab.launch({ prompt: `/${skill.name} ${text}`, skills: [skill] })).request().user;
}

export default {
  supersedes: {
    "stop-words": "A sentence in `when_to_use` is now shown to the model, and never routes.",
    "follows-spec": "A skill that breaks the specification is now loaded, with a warning.",
    "stack-appends-once":
      "A bare $1 is now a placeholder only in a skill that shows that it takes arguments.",
  },
  checks: [
    {
      id: "every-folder",
      title: "Skills are found in all the usual folders, in groups and inside other skills",
      hints: {
        nudge: "Other agents keep skills in `.claude/skills`, and people sort them into folders.",
        approach: "List the skills folders, nearest first, and walk each one. Skip node_modules.",
        lines: { file: "src/agent.ts", names: ["findSkills"] },
      },
      async run({ random, launch }) {
        const [outer, foreign] = [random.skill(), random.skill()];
        const places = [
          ".agents/skills/NAME/SKILL.md",
          ".claude/skills/NAME/skill.md",
          "~/.claude/skills/NAME/SKILL.md",
          ".petite/skills/team/NAME/SKILL.md",
          `.petite/skills/${outer.name}/NAME/SKILL.md`,
        ].map((place) => ({ place, skill: random.skill() }));
        const files: Files = { [fileOf(`node_modules/${foreign.name}`)]: textOf(foreign) };
        for (const { place, skill } of places) {
          files[place.replace("NAME", skill.name)] = textOf(skill);
        }
        const { system } = (await launch({ prompt, skills: [outer], files })).request();
        for (const { place, skill } of places) {
          system.contains(entry(skill), `A skill at ${place} was not found.`);
        }
        system.lacks(foreign.name, "A skill in node_modules is some package's, not the user's.");
      },
    },
    {
      id: "nearer-wins",
      title: "Of two skills with one name the nearer wins, and a warning names both",
      hints: {
        nudge: "The project and the home folder both have a `review`. Which did the user mean?",
        approach: "Go through the files nearest first, and keep the first skill of each name.",
        lines: { file: "src/discover.ts", names: ["nearestWins", "warnOfShadow"] },
      },
      async run({ random, launch }) {
        const near = random.skill();
        const far = random.skill({ name: near.name });
        const farFile = `.claude/skills/${far.name}/SKILL.md`;
        const files = { [`~/${farFile}`]: textOf(far) };
        const run = await launch({ prompt: `/${near.name}`, skills: [near], files });
        run.request().user.contains(near.secret, "The project's skill has to win over the home's.");
        run.sent.lacks(far.description, "The skill that lost is still advertised.");
        for (const file of [fileOf(near.name), farFile]) {
          run.stderr.contains(file, "The warning has to name the winner and the loser.");
        }
      },
    },
    {
      id: "repairs-yaml",
      title: "Frontmatter with one plain reading is loaded whole, with a warning",
      hints: {
        nudge: "`Post in #ops daily` is valid YAML. What does YAML make of it?",
        approach: "Cut the frontmatter into fields. Quote each one that YAML would refuse or cut.",
        lines: { file: "src/agent.ts", names: ["findSkills"] },
      },
      async run({ random, launch }) {
        const texts = [
          "Use when: tests fail",
          "Post in #ops daily",
          "[beta] Ships",
          '"Go" or stop',
        ];
        const skills = texts.map((text) =>
          random.skill({ description: `${text} ${random.word()}` }),
        );
        const hinted = random.skill({ frontmatter: "argument-hint: [file] [format]" });
        const run = await launch({ prompt, skills: [...skills, hinted] });
        for (const skill of [...skills, hinted]) {
          run.request().system.contains(entry(skill), "A description was lost or cut short.");
        }
        for (const { name } of skills) {
          run.stderr.contains(`${name}/SKILL.md:3`, "A repair was made without a warning.");
        }
      },
    },
    {
      id: "lenient-names",
      title: "A missing, different or capitalised name loads, and matches in any case",
      hints: {
        nudge: "Which of stage 8's rules does the agent need, in order to use a skill?",
        approach: "Demand only a description. Use the folder's name if no other is given.",
        lines: { file: "src/agent.ts", names: ["findSkills"] },
      },
      async run({ random, launch }) {
        const [nameless, moved, folder] = [random.skill(), random.skill(), random.word()];
        const loud = random.skill({ name: random.word().toUpperCase() });
        const wordy = random.skill({ description: "x".repeat(1025) });
        const run = await launch({
          prompt: `/${loud.name.toLowerCase()}`,
          skills: [loud, wordy],
          files: {
            [fileOf(nameless.name)]: textOf(nameless).replace(/name: .*\n/, ""),
            [fileOf(folder)]: textOf(moved),
          },
          replies: [{ call: "Skill", with: { name: moved.name.toUpperCase() } }],
        });
        const { system, user } = run.request();
        system.contains(entry(nameless), "A skill with no name has to take its folder's.");
        system.contains(entry(moved), "A skill whose name is not its folder's has to keep it.");
        system.contains(entry(wordy), "A description of over 1,024 characters has to load.");
        user.contains(loud.secret, "/name has to match in any letter case.");
        run
          .request(2)
          .toolResult.contains(moved.secret, "The Skill tool has to match in any case.");
        run.stderr.contains(fileOf(folder), "A name unlike its folder deserves a warning.");
      },
    },
    {
      id: "yes-and-no",
      title: "yes and no are booleans",
      extra: true,
      hints: {
        nudge: "Stage 13 looks for the word `true`.",
        approach: "Turn each way to say yes or no into `true` or `false` as the skill is loaded.",
        lines: { file: "src/agent.ts", names: ["findSkills"] },
      },
      async run({ random, launch }) {
        const hidden = random.skill({ frontmatter: "disable-model-invocation: yes" });
        const locked = random.skill({ frontmatter: "user-invocable: No" });
        const run = await launch({ prompt: `/${locked.name}`, skills: [hidden, locked] });
        run.sent.lacks(hidden.name, "`yes` was not read as true.");
        run.sent.lacks(locked.secret, "`No` was not read as false.");
      },
    },
    {
      id: "keeps-dollars",
      title: "A bare $n is a placeholder only in a skill that shows that it takes arguments",
      hints: {
        nudge: "A body says `It costs $5`. What does stage 10 do to that?",
        approach:
          "Look for a sign that the skill takes arguments. If there is none, escape each $n.",
        lines: { file: "src/agent.ts", names: ["expand"] },
      },
      async run(lab) {
        const text = `${lab.random.word()} ${lab.random.word()}`;
        const body = 'Free is $0, paid is $1 or $12.\n```sh\necho "$1" \\$2\n```';
        (await invoke(lab, { body }, text))
          .contains(body, "A price or a piece of code was taken for a placeholder.")
          .contains(`ARGUMENTS: ${text}`, "Arguments that reach no placeholder were lost.");
        const hinted = { body: "Take <$1>.", frontmatter: "argument-hint: from to" };
        (await invoke(lab, hinted, `x ${text}`)).contains(
          `Take <${text.split(" ")[0]}>`,
          "A skill with an argument-hint takes arguments, so its $1 is a placeholder.",
        );
      },
    },
    {
      id: "named-arguments",
      title: "Named arguments are filled in, and a stack appends only what has no place",
      hints: {
        nudge: "With `arguments: [issue, branch]`, `$branch` is another way to write what?",
        approach: "Turn each name into `$ARGUMENTS[n]`, and leave the rest to stages 10 and 11.",
        lines: { file: "src/agent.ts", names: ["expand"] },
      },
      async run({ random, launch }) {
        const [issue, branch] = [random.word(), random.word()];
        const frontmatter = "arguments: [issue, branch]";
        const skills = ["Fix <$issue>.", "On <$branch>."].map((body) =>
          random.skill({ body, frontmatter }),
        );
        const typed = `${skills.map(({ name }) => `/${name}`).join(" ")} ${issue} ${branch}`;
        (await launch({ prompt: typed, skills }))
          .request()
          .user.containsInOrder([`Fix <${issue}>`, `On <${branch}>`], "A name was not filled in.")
          .lacks("ARGUMENTS:", "Every argument has a place in one body or the other.");
        (await launch({ prompt: `${typed} more`, skills }))
          .request()
          .user.containsOnce("ARGUMENTS:", "Arguments without a place are appended once.");
      },
    },
    {
      id: "any-bundled-file",
      title: "Links, ./ paths and the folder's variable are rewritten, and the files are listed",
      hints: {
        nudge: "Published skills keep files beside SKILL.md too, and link to them.",
        approach: "Treat a link's target and any path after `./` as stage 12 treats `scripts/`.",
        lines: { file: "src/agent.ts", names: ["expand"] },
      },
      async run(lab) {
        const [name, extra] = [lab.random.word(), lab.random.word()];
        const files = { "forms.md": "", "data/a.csv": "", [`${extra}.txt`]: "" };
        const body = `See [it](forms.md#top), ./data/a.csv, ./build.sh and \${CLAUDE_SKILL_DIR}/data now`;
        const folder = `.petite/skills/${name}`;
        (await invoke(lab, { name, body, files }, ""))
          .contains(`[it](${folder}/forms.md#top)`, "A link to a bundled file was not rewritten.")
          .contains(`, ${folder}/data/a.csv`, "A ./ path to a bundled file was not rewritten.")
          .contains(", ./build.sh", "A path that the skill does not have was rewritten.")
          .contains(`and ${folder}/data now`, "CLAUDE_SKILL_DIR has to become the skill's folder.")
          .contains(`${extra}.txt`, "The names of the bundled files have to follow the body.");
      },
    },
    {
      id: "command-runs",
      title: "A rewritten command runs without a run bit, from a folder with spaces and dollars",
      hints: {
        nudge: "What does a shell make of `my $1 skills/x/scripts/go.sh`?",
        approach:
          "Quote the path, and put an interpreter before a script that cannot run by itself.",
        lines: { file: "src/agent.ts", names: ["expand"] },
      },
      async run({ random, launch }) {
        const skill = random.skill({ body: "Run `./scripts/go.sh $ARGUMENTS` now." });
        const [folder, output, word] = [
          `.claude/skills/my $1 skills/${skill.name}`,
          random.secret(),
          random.word(),
        ];
        const run = await launch({
          prompt: `/${skill.name} ${word}`,
          files: {
            [`${folder}/SKILL.md`]: textOf(skill),
            [`${folder}/scripts/go.sh`]: `echo ${output} "$1"\n`,
          },
          replies: [
            (text) => ({ call: "Bash", with: { command: /`(.*?)`/.exec(text)?.[1] ?? "" } }),
          ],
        });
        run
          .request(2)
          .toolResult.contains(`${output} ${word}`, "The command does not run as it stands.");
      },
    },
    {
      id: "catalog-budget",
      title: "The catalog keeps to its budget, best match first, and the rest can be searched",
      hints: {
        nudge: "Not all the skills fit. Which are worth the room, for this prompt?",
        approach:
          "Rank by the prompt's words, list short descriptions until the room is used, and offer a search.",
        lines: { file: "src/budget.ts", names: ["fitCatalog", "fill", "searchTools"] },
      },
      async run({ random, launch }) {
        const filler = "Does routine work on the files of a project. ".repeat(6).trim();
        const crowd = Array.from({ length: 150 }, () => random.skill({ description: filler }));
        const [topic, other] = [random.word(), random.word()];
        const wanted = random.skill({ name: `zz${random.word()}`, description: `Mends ${topic}.` });
        const unseen = random.skill({ name: `zz${random.word()}`, description: `Sells ${other}.` });
        const run = await launch({
          prompt: `Work on my ${topic}`,
          skills: [...crowd, wanted, unseen],
          replies: [
            { call: "SearchSkills", with: { query: other } },
            { call: "Skill", with: { name: unseen.name } },
          ],
        });
        const { system } = run.request();
        const { text } = system;
        system.satisfies(
          text.length <= 16_000,
          "to be within 16,000 characters",
          "The catalog is over its budget.",
        );
        system.contains(
          `:\n\n${entry(wanted)}`,
          "The best match for the prompt has to come first.",
        );
        const left = crowd.length + 3 - (text.match(/^- /gm)?.length ?? 0);
        system.contains(`${left} more`, "The model is not told how many skills were left out.");
        run
          .request(2)
          .toolResult.contains(unseen.name, "SearchSkills has to find an unlisted skill.");
        run.request(3).toolResult.contains(unseen.secret, "An unlisted skill has to load by name.");
      },
    },
    {
      id: "limits",
      title: "A file or a folder beyond a limit is refused by itself, and by name",
      extra: true,
      hints: {
        nudge: "Ten lines of YAML aliases can stand for a billion values.",
        approach:
          "Check the sizes before you parse, and stop counting a value once it is too large.",
        lines: { file: "src/agent.ts", names: ["findSkills"] },
      },
      async run({ random, launch }) {
        const levels = Array.from(
          { length: 9 },
          (_, n) => `k${n + 1}: &k${n + 1} [${`*k${n}, `.repeat(9)}x]`,
        );
        const [good, deep] = [random.skill(), random.skill()];
        const skills = [
          random.skill({ body: "x".repeat(1024 * 1024) }),
          random.skill({ frontmatter: `notes: ${"x".repeat(64 * 1024)}` }),
          random.skill({ frontmatter: ["k0: &k0 x", ...levels].join("\n") }),
        ];
        const files = { [fileOf(`1/2/3/4/5/6/7/8/${deep.name}`)]: textOf(deep) };
        const run = await launch({ prompt, skills: [good, ...skills], files });
        run.request().system.contains(entry(good), "A refused file took a good one down with it.");
        for (const { name } of [...skills, deep]) {
          run.sent.lacks(name, "A skill beyond a limit was loaded.");
          run.stderr.contains(name, "A skill was refused without a word.");
        }
      },
    },
  ],
} satisfies StageChecks;

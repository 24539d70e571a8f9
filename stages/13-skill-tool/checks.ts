// Stage 13: the model loads a skill with a tool, and an author decides who may invoke it.
import type { Reply, StageChecks } from "@petite/harness";

const tool = { file: "src/skill-tool.ts", names: ["PARAMETERS", "skillTools"] };
const repeats = { file: "src/skill-tool.ts", names: ["skillTools", "holdsBody", "includesAll"] };
const prompt = "Get to work.";

function load(name: string, text?: string): Reply {
  return { call: "Skill", with: { name, arguments: text } };
}

export default {
  checks: [
    {
      id: "skill-tool",
      title: "The model loads a body with Skill {name}, and gets none before it asks",
      hints: {
        nudge: "The model can read the catalog. What can it do about a skill that it wants?",
        approach:
          "Return a tool named Skill in the turn's `tools`. Its `run` finds the skill by name and returns the body as parts.",
        lines: tool,
      },
      async run({ random, launch }) {
        const skill = random.skill();
        const run = await launch({ prompt, skills: [skill], replies: [load(skill.name)] });
        const { tools, whole } = run.request();
        tools.contains("Skill", "No tool named Skill is offered.");
        whole.lacks(skill.secret, "The body was sent before the model asked for it.");
        run
          .request(2)
          .toolResult.lacks("Error:", "The call failed. It has a `name`, and no `arguments`.")
          .contains(skill.secret, "The result of the call has to be the skill's body.");
      },
    },
    {
      id: "tool-matches-command",
      title: "Skill {name, arguments} gives the same text as /name arguments",
      hints: {
        nudge:
          "A slash command adds a header, rewrites paths and fills placeholders. Does the tool?",
        approach: "Call the one function that expands a slash command from the tool as well.",
        lines: { file: "src/agent.ts", names: ["prepareTurn", "expand"] },
      },
      async run({ random, launch }) {
        const files = { "scripts/go.sh": "" };
        const skill = random.skill({ body: "Run scripts/go.sh on <$ARGUMENTS[0]>.", files });
        const [skills, text] = [[skill], `${random.word()} ${random.word()}`];
        const typed = await launch({ prompt: `/${skill.name} ${text}`, skills });
        const called = await launch({ prompt, skills, replies: [load(skill.name, text)] });
        called.request().tools.contains("Skill", "No tool named Skill is offered.");
        called
          .request(2)
          .toolResult.equals(
            typed.request().user.text,
            "The tool and the slash command expand a skill differently. Let them share the code.",
          );
      },
    },
    {
      id: "no-skills-no-tool",
      title: "With no skill for the model, there is no Skill tool",
      hints: {
        nudge: "What could the model do with the tool, in a project that has nothing to load?",
        approach: "Return an empty list of tools when the list of skills for the model is empty.",
        lines: tool,
      },
      async run({ random, launch }) {
        const hidden = random.skill({ frontmatter: "disable-model-invocation: true" });
        for (const skills of [[], [hidden]]) {
          (await launch({ prompt, skills, decoy: false }))
            .request()
            .tools.lacks("Skill", "The tool is offered although it has nothing to load.");
        }
      },
    },
    {
      id: "tool-unknown-name",
      title: "An unknown name is a tool error that gives the near names",
      hints: {
        nudge: "Models misspell names too. What would let one correct itself in the next step?",
        approach: "Throw a Failure from `run`, with what `nearNames` finds in its message.",
        lines: { file: "src/skill-tool.ts", names: ["findSkill"] },
      },
      async run({ random, launch }) {
        const skill = random.skill();
        const typo = `${skill.name.slice(0, 3)}${skill.name.slice(4)}`;
        (await launch({ prompt, skills: [skill], replies: [load(typo)] }))
          .request(2)
          .toolResult.lacks(skill.secret, "A near name is only suggested, never loaded.")
          .contains("Error:", "An unknown name has to be an error. Throw one from `run`.")
          .contains(skill.name, "The error does not give the near name.");
      },
    },
    {
      id: "not-sent-twice",
      title: "A skill is not sent again with the same arguments, but is with others",
      hints: {
        nudge: "The first copy is still in the conversation. Where can a tool see that?",
        approach:
          "Expand the skill, then look for that very text in `context.history`. If it is there, say that the skill is already in the conversation.",
        lines: repeats,
      },
      async run({ random, launch }) {
        const skill = random.skill({ body: "Work on <$ARGUMENTS>." });
        const [same, other] = [random.word(), random.word()];
        const replies = [same, same, other].map((text) => load(skill.name, text));
        const run = await launch({ prompt, skills: [skill], replies });
        run.request(2).toolResult.contains(skill.secret, "The first call has to give the body.");
        run
          .request(3)
          .toolResult.lacks(skill.secret, "The same body was sent a second time.")
          .contains("already", "The result has to say that the skill is already there.");
        run
          .request(4)
          .toolResult.contains(`<${other}>`, "Other arguments make another text, which is sent.");
      },
    },
    {
      id: "not-sent-after-command",
      title: "A body that a slash command sent in an earlier turn counts too",
      extra: true,
      hints: {
        nudge: "`prepareTurn` starts afresh with each prompt. What does last from turn to turn?",
        approach: "Keep no list of your own. Search the history, user messages included.",
        lines: repeats,
      },
      async run({ random, launch }) {
        const [skill, text] = [random.skill(), random.word()];
        const run = await launch({
          prompt: [`/${skill.name} ${text}`, prompt],
          skills: [skill],
          replies: [{ say: "Done." }, load(skill.name, text)],
        });
        run
          .request(3)
          .toolResult.lacks(skill.secret, "The body from an earlier turn was sent again.")
          .contains("already", "The result has to say that the skill is already there.");
      },
    },
    {
      id: "hidden-from-model",
      title: "disable-model-invocation: true hides a skill from the model, and /name still works",
      hints: {
        nudge: "A skill is not in the catalog, but the model guesses its name. What happens?",
        approach:
          'Make one list of skills for the model, and give it to both the catalog and the tool. The field may be the text "true" or "false".',
        lines: { file: "src/access.ts", names: ["isForModel"] },
      },
      async run({ random, launch }) {
        const hidden = random.skill({ frontmatter: "disable-model-invocation: true" });
        const shown = random.skill({ frontmatter: "disable-model-invocation: false" });
        const skills = [hidden, shown];
        const run = await launch({ prompt, skills, replies: [load(hidden.name)] });
        const { whole, system } = run.request();
        whole.lacks(hidden.name, "The model is told of a skill that is hidden from it.");
        system.contains(shown.name, 'The value false hid a skill. The text "false" is truthy.');
        run.sent.lacks(hidden.secret, "The tool loaded a hidden skill whose name was guessed.");
        (await launch({ prompt: `/${hidden.name}`, skills }))
          .request()
          .user.contains(hidden.secret, "The skill was hidden from the user too.");
      },
    },
    {
      id: "hidden-from-user",
      title: "user-invocable: false makes /name plain text, and the model can still load the skill",
      hints: {
        nudge: "The user and the model no longer choose from the same list.",
        approach: "Look slash commands up in a list that leaves these skills out.",
        lines: { file: "src/access.ts", names: ["isForUser"] },
      },
      async run({ random, launch }) {
        const skill = random.skill({ frontmatter: "user-invocable: false" });
        const command = `/${skill.name}`;
        const run = await launch({ prompt: command, skills: [skill], replies: [load(skill.name)] });
        const { user, system } = run.request();
        user.equals(command, "A skill that is not for the user was invoked by its /name.");
        system.contains(skill.name, "The skill was hidden from the model too.");
        run.request(2).toolResult.contains(skill.secret, "The model has to be able to load it.");
      },
    },
    {
      id: "explains-refusal",
      title: "Typing the name of a skill that is not for the user gets a warning",
      extra: true,
      hints: {
        nudge: "The user typed the name of a real skill, and nothing happened. Do they know why?",
        approach: "Look the name up among all the skills, and add a warning that names the field.",
        lines: { file: "src/access.ts", names: ["explainRefusal"] },
      },
      async run({ random, launch }) {
        const skill = random.skill({ frontmatter: "user-invocable: false" });
        const { stderr } = await launch({ prompt: `/${skill.name}`, skills: [skill] });
        stderr.contains("user-invocable", "No warning names the field that stopped the command.");
      },
    },
  ],
} satisfies StageChecks;

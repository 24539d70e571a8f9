// The agent: decides what the model is told for each prompt.
import type { Part, Turn, TurnInput } from "@petite/runtime";
import { formatCatalog } from "@petite/stage-08/catalog";
import { discoverSkills } from "@petite/stage-08/discover";
import { parseFrontmatter } from "@petite/stage-08/frontmatter";
import { loadSkill } from "@petite/stage-08/load";
import type { LoadResult, Skill, SkillFile } from "@petite/stage-08/skill";
import { validateFields } from "@petite/stage-08/validate";
import { parseSlashCommand, pickedByUser, suggestName } from "@petite/stage-09/slash-command";
import { fillPlaceholders, unplacedArguments } from "@petite/stage-10/arguments";
import { locatedBody } from "@petite/stage-12/bundled-paths";
import { explainRefusal, isForModel, isForUser } from "@petite/stage-13/access";
import { skillTools } from "@petite/stage-13/skill-tool";
import { explainUnstacked, parseStack, type Stack } from "./stacking";
import { asToolResult, isForked, skillsForSubagent } from "./subagent";

export function prepareTurn({ prompt, projectDir }: TurnInput): Turn {
  const { skills, diagnostics } = discoverSkills(projectDir, load);
  const [forUser, forModel] = [skills.filter(isForUser), skills.filter(isForModel)];
  const stack = parseStack(prompt, (text) => parseSlashCommand(text, forUser), isForked);
  const turn = stack.skills.length > 0 ? invoke(stack, forModel) : converse(prompt, forModel);
  return {
    ...turn,
    events: [{ type: "advertised", count: forModel.length }, ...stack.skills.map(pickedByUser)],
    diagnostics: [
      ...diagnostics,
      ...suggestName(stack.argumentText, forUser),
      ...explainRefusal(parseSlashCommand(stack.argumentText, skills)?.skill),
      ...explainUnstacked(parseSlashCommand(stack.argumentText, forUser)?.skill),
    ],
  };
}

/** The turn for a prompt that is no slash command. */
function converse(prompt: string, skills: Skill[]): Turn {
  return { ...offer(skills), user: [{ level: "prompt", text: prompt }] };
}

/** The turn that runs a stack, whether the user or the model asked for it. */
function invoke(stack: Stack, skills: Skill[]): Turn {
  const fork = stack.skills.some(isForked);
  return { ...offer(fork ? skillsForSubagent(skills) : skills), user: expand(stack), fork };
}

/** Level 1: the catalog, and the tool that loads from it. */
function offer(skills: Skill[]): Pick<Turn, "system" | "tools"> {
  return {
    system: formatCatalog(skills),
    tools: skillTools(skills, (stack, context) => asToolResult(invoke(stack, skills), context)),
  };
}

/** Level 2: the bodies take the place of the prompt, in one user message. */
function expand({ skills, argumentText }: Stack): Part[] {
  // Paths first, arguments second: a path that the user typed is theirs, not the skill's.
  const bodies = skills.map(locatedBody);
  return [
    ...bodies.map((body): Part => ({ level: "body", text: fillPlaceholders(body, argumentText) })),
    ...unplacedArguments(bodies.join("\n"), argumentText),
  ];
}

function load(file: SkillFile): LoadResult {
  return loadSkill(file, parseFrontmatter, validateFields);
}

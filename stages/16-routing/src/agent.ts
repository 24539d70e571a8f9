// The agent: decides what the model is told for each prompt.
import type { Part, Turn, TurnInput } from "@petite/runtime";
import { formatCatalog } from "@petite/stage-08/catalog";
import { parseFrontmatter } from "@petite/stage-08/frontmatter";
import { loadSkill } from "@petite/stage-08/load";
import type { Skill } from "@petite/stage-08/skill";
import { validateFields } from "@petite/stage-08/validate";
import { parseSlashCommand, pickedByUser, suggestName } from "@petite/stage-09/slash-command";
import { fillPlaceholders, unplacedArguments } from "@petite/stage-10/arguments";
import { locatedBody } from "@petite/stage-12/bundled-paths";
import { explainRefusal, isForModel, isForUser } from "@petite/stage-13/access";
import { skillTools } from "@petite/stage-13/skill-tool";
import { explainUnstacked, parseStack, type Stack } from "@petite/stage-14/stacking";
import { asToolResult, isForked, skillsForSubagent } from "@petite/stage-14/subagent";
import { renderTyped } from "@petite/stage-15/render";
import { dropSkillPrefix, invokeTyped, isTyped } from "@petite/stage-15/typed";
import { cached } from "./cache";
import { discoverSkills } from "./discover";
import { priorityOf, route } from "./router";

const load = cached((file) => loadSkill(file, parseFrontmatter, validateFields));

export function prepareTurn({ prompt, projectDir }: TurnInput): Turn {
  const { skills, diagnostics } = discoverSkills(projectDir, load);
  skills.sort((a, b) => priorityOf(b) - priorityOf(a));
  const [forUser, forModel] = [skills.filter(isForUser), skills.filter(isForModel)];
  const stack = parseStack(
    prompt,
    (text) => parseSlashCommand(dropSkillPrefix(text), forUser),
    runsAlone,
  );
  const turn = stack.skills.length > 0 ? invoke(stack, forModel) : converse(prompt, forModel);
  const rest = dropSkillPrefix(stack.argumentText);
  return {
    ...turn,
    events: [
      { type: "advertised", count: forModel.length },
      ...stack.skills.map(pickedByUser),
      ...(turn.events ?? []),
    ],
    diagnostics: [
      ...diagnostics,
      ...suggestName(rest, forUser),
      ...explainRefusal(parseSlashCommand(rest, skills)?.skill),
      ...explainUnstacked(parseSlashCommand(rest, forUser)?.skill),
    ],
  };
}

/** The turn for a prompt that is no slash command. A routed body lasts as long as the turn does. */
function converse(prompt: string, skills: Skill[]): Turn {
  const { system = [], tools } = offer(skills);
  const routable = skills.filter((skill) => !runsAlone(skill));
  const { winner, candidates } = route(prompt, routable);
  const routed = winner ? expand({ skills: [winner], argumentText: "" }).user : [];
  return {
    system: [...system, ...routed],
    tools,
    user: [{ level: "prompt", text: prompt }],
    events: candidates.length > 0 ? [{ type: "routed", winner: winner?.name, candidates }] : [],
  };
}

/** The turn that runs a stack, whether the user or the model asked for it. */
function invoke(stack: Stack, skills: Skill[]): Turn {
  const fork = stack.skills.some(isForked);
  return { ...offer(fork ? skillsForSubagent(skills) : skills), ...expand(stack), fork };
}

/** Level 1: the catalog, and the tool that loads from it. */
function offer(skills: Skill[]): Pick<Turn, "system" | "tools"> {
  return {
    system: formatCatalog(skills),
    tools: skillTools(skills, (stack, context) => asToolResult(invoke(stack, skills), context)),
  };
}

/** Level 2: the bodies take the place of the prompt, in one user message. */
function expand({ skills, argumentText }: Stack): Turn {
  const typed = skills.find(isTyped);
  if (typed) {
    return invokeTyped(typed, argumentText, (...given) =>
      renderTyped(locatedBody(typed), ...given),
    );
  }
  // Paths first, arguments second: a path that the user typed is theirs, not the skill's.
  const bodies = skills.map(locatedBody);
  const user = [
    ...bodies.map((body): Part => ({ level: "body", text: fillPlaceholders(body, argumentText) })),
    ...unplacedArguments(bodies.join("\n"), argumentText),
  ];
  return { user };
}

function runsAlone(skill: Skill): boolean {
  return isForked(skill) || isTyped(skill);
}

// The agent: decides what the model is told for each prompt.
import type { Part, Turn, TurnInput } from "@petite/runtime";
import type { FoundSkills, Places } from "@petite/skills";
import * as library from "@petite/skills";
import { formatCatalog } from "@petite/stage-08/catalog";
import type { Skill } from "@petite/stage-08/skill";
import { parseSlashCommand, pickedByUser, suggestName } from "@petite/stage-09/slash-command";
import { fillPlaceholders, unplacedArguments } from "@petite/stage-10/arguments";
import { explainRefusal, isForModel, isForUser } from "@petite/stage-13/access";
import { skillTools } from "@petite/stage-13/skill-tool";
import { explainUnstacked, parseStack, type Stack } from "@petite/stage-14/stacking";
import { asToolResult, isForked, skillsForSubagent } from "@petite/stage-14/subagent";
import { renderTyped } from "@petite/stage-15/render";
import { definitionOf, dropSkillPrefix, invokeTyped, isTyped } from "@petite/stage-15/typed";
import { type Catalog, fitCatalog, laterMatches, searchTools } from "./budget";
import { nearestWins } from "./discover";
import { priorityOf, route } from "./router";

// The `petite` command is built on this file, and takes these from it too.
export {
  definitionOf,
  dropSkillPrefix,
  fitCatalog,
  isForked,
  isForModel,
  isForUser,
  isTyped,
  parseSlashCommand,
  route,
  skillsForSubagent,
};

export function findSkills(places: Places, scan = library.scanSkills(places)): FoundSkills {
  const found = nearestWins(scan);
  return { ...found, skills: inOrder(found.skills) };
}

/** By priority, and then by name. */
export function inOrder<S extends Skill>(skills: S[]): S[] {
  const nameOf = ({ name }: S): string => name.toLowerCase();
  return skills.toSorted(
    (a, b) => priorityOf(b) - priorityOf(a) || (nameOf(a) < nameOf(b) ? -1 : 1),
  );
}

export function prepareTurn(input: TurnInput, found = findSkills(input)): Turn {
  const { skills, diagnostics } = found;
  const [forUser, forModel] = [skills.filter(isForUser), skills.filter(isForModel)];
  const tidy = (text: string): string => library.respellCommand(dropSkillPrefix(text), skills);
  const stack = parseStack(
    input.prompt,
    (text) => parseSlashCommand(tidy(text), forUser),
    runsAlone,
  );
  const turn = stack.skills.length > 0 ? invoke(stack, forModel, input) : converse(forModel, input);
  const rest = tidy(stack.argumentText);
  const nearNames = suggestName(rest, forUser);
  return {
    ...turn,
    events: [...(turn.events ?? []), ...stack.skills.map(pickedByUser)],
    diagnostics: [
      ...library.condense(diagnostics),
      ...(nearNames.length > 0 ? nearNames : library.explainUnknown(input.prompt, skills)),
      ...explainRefusal(parseSlashCommand(rest, skills)?.skill),
      ...explainUnstacked(parseSlashCommand(rest, forUser)?.skill),
    ],
  };
}

/** The turn for a prompt that is no slash command. A routed body lasts as long as the turn does. */
function converse(skills: Skill[], input: TurnInput): Turn {
  const catalog = fitCatalog(skills, input);
  const { system = [], tools, events = [] } = offer(skills, input, catalog);
  const routable = skills.filter((skill) => !runsAlone(skill));
  const { winner, candidates } = route(input.prompt, routable);
  const routed = winner ? expand({ skills: [winner], argumentText: "" }).user : [];
  if (candidates.length > 0) events.push({ type: "routed", winner: winner?.name, candidates });
  const user: Part[] = [
    { level: "prompt", text: input.prompt },
    ...laterMatches(catalog, skills, input),
  ];
  return { system: [...system, ...routed], tools, user, events };
}

/** The turn that runs a stack, whether the user or the model asked for it. */
function invoke(stack: Stack, skills: Skill[], input: TurnInput): Turn {
  const fork = stack.skills.some(isForked);
  const offered = fork ? skillsForSubagent(skills) : skills;
  return { ...offer(offered, input, fitCatalog(offered, input)), ...expand(stack), fork };
}

/** Level 1: the catalog, the tool that loads a skill, and the one that finds those left out. */
function offer(skills: Skill[], input: TurnInput, catalog: Catalog): Omit<Turn, "user"> {
  const { listed, unlisted, note = [] } = catalog;
  const loaders = skillTools(skills, (stack, context) =>
    asToolResult(invoke(stack, skills, input), context),
  );
  return {
    system: [...formatCatalog(listed), ...note],
    tools: [
      ...loaders.map((tool) => library.lenientSkillTool(tool, skills)),
      ...searchTools(catalog, skills),
    ],
    events: [{ type: "advertised", count: listed.length, unlisted: unlisted.length || undefined }],
  };
}

/** Level 2: the bodies take the place of the prompt, in one user message. */
function expand({ skills, argumentText: text }: Stack): Turn {
  const typed = skills.find(isTyped);
  if (typed) {
    return invokeTyped(typed, text, (...given) =>
      renderTyped(library.locatedBody(typed), ...given),
    );
  }
  // Paths first, arguments second: a path that the user typed is theirs, not the skill's.
  const { bodies, argumentText } = library.prepareBodies(skills, text);
  const user = [
    ...bodies.map((body): Part => ({ level: "body", text: fillPlaceholders(body, argumentText) })),
    ...unplacedArguments(bodies.join("\n"), argumentText),
  ];
  return { user };
}

export function runsAlone(skill: Skill): boolean {
  return isForked(skill) || isTyped(skill);
}

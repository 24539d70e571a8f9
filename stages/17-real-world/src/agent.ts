// The agent: decides what the model is told for each prompt.
import type { Part, Turn, TurnInput } from "@petite/runtime";
import { formatCatalog } from "@petite/stage-08/catalog";
import type { LoadResult, Problem, Skill, SkillFile } from "@petite/stage-08/skill";
import { parseSlashCommand, pickedByUser, suggestName } from "@petite/stage-09/slash-command";
import { fillPlaceholders, unplacedArguments } from "@petite/stage-10/arguments";
import { explainRefusal, isForModel, isForUser } from "@petite/stage-13/access";
import { skillTools } from "@petite/stage-13/skill-tool";
import { explainUnstacked, parseStack, type Stack } from "@petite/stage-14/stacking";
import { asToolResult, isForked, skillsForSubagent } from "@petite/stage-14/subagent";
import { renderTyped } from "@petite/stage-15/render";
import { dropSkillPrefix, invokeTyped, isTyped } from "@petite/stage-15/typed";
import { cached } from "@petite/stage-16/cache";
import { priorityOf, route } from "@petite/stage-16/router";
import { type Catalog, DEFAULT_BUDGET, fitCatalog, searchTools } from "./budget";
import { bundleOf } from "./bundle";
import { type Located, locatedBody } from "./bundled-paths";
import { discoverSkills, type Places, skillsFolders } from "./discover";
import { escapeDollars, translateDollars } from "./dollars";
import { splitEntries } from "./entries";
import { identify, spellKey } from "./fields";
import { parseFrontmatter, type Readers, type Reading } from "./frontmatter";
import { loadSkillFile } from "./load";
import { spansOf } from "./markdown";
import { findMentions } from "./mentions";
import { inAnyCase, respellCommand } from "./names";
import { repairYaml } from "./repair";
import { isForeign, scan, type Witness } from "./scan";
import { searchSkills } from "./search";
import { condense } from "./warnings";
import { parseYaml, readPlain } from "./yaml";

export const readers: Readers = {
  plain: (yaml) => readPlain(yaml, spellKey),
  repair: (yaml) => repairYaml(splitEntries(yaml, spellKey), parseYaml),
  parse: parseYaml,
};

export const parse = (text: string): Reading | Problem => parseFrontmatter(text, readers);
export const loadSkill = (file: SkillFile): LoadResult => loadSkillFile(file, parse, identify);
const reloadSkill = cached(loadSkill);
let scans = 0;

/** Every skill, by priority and then name. `paths` are folders or files to look in instead. */
export function findSkills(
  places: Places,
  paths = skillsFolders(places),
  witness?: Witness,
): LoadResult {
  // Most runs have one turn, and filling the cache would only slow that one down.
  const load = scans++ === 0 ? loadSkill : reloadSkill;
  const found = discoverSkills(scan(places.projectDir, paths, witness), load);
  found.skills.sort((a, b) => priorityOf(b) - priorityOf(a));
  return found;
}

export function prepareTurn(input: TurnInput, found = findSkills(input)): Turn {
  const { skills, diagnostics } = found;
  const [forUser, forModel] = [skills.filter(isForUser), skills.filter(isForModel)];
  const tidy = (text: string): string => respellCommand(dropSkillPrefix(text), skills);
  const stack = parseStack(
    input.prompt,
    (text) => parseSlashCommand(tidy(text), forUser),
    runsAlone,
  );
  const turn = stack.skills.length > 0 ? invoke(stack, forModel, input) : converse(forModel, input);
  const rest = tidy(stack.argumentText);
  return {
    ...turn,
    events: [...(turn.events ?? []), ...stack.skills.map(pickedByUser)],
    diagnostics: [
      ...condense(diagnostics),
      ...suggestName(rest, forUser),
      ...explainRefusal(parseSlashCommand(rest, skills)?.skill),
      ...explainUnstacked(parseSlashCommand(rest, forUser)?.skill),
    ],
  };
}

/** The turn for a prompt that is no slash command. A routed body lasts as long as the turn does. */
function converse(skills: Skill[], input: TurnInput): Turn {
  const { system = [], tools, events = [] } = offer(skills, input);
  const routable = skills.filter((skill) => !runsAlone(skill));
  const { winner, candidates } = route(input.prompt, routable);
  const routed = winner ? expand({ skills: [winner], argumentText: "" }).user : [];
  if (candidates.length > 0) events.push({ type: "routed", winner: winner?.name, candidates });
  const user: Part[] = [{ level: "prompt", text: input.prompt }];
  return { system: [...system, ...routed], tools, user, events };
}

/** The turn that runs a stack, whether the user or the model asked for it. */
function invoke(stack: Stack, skills: Skill[], input: TurnInput): Turn {
  const fork = stack.skills.some(isForked);
  return { ...offer(fork ? skillsForSubagent(skills) : skills, input), ...expand(stack), fork };
}

/** Level 1: the catalog, the tool that loads a skill, and the one that finds those left out. */
function offer(skills: Skill[], input: TurnInput): Omit<Turn, "user"> {
  const catalog = catalogFor(skills, input);
  const { listed, unlisted, note } = catalog;
  const loaders = skillTools(skills, (stack, context) =>
    asToolResult(invoke(stack, skills, input), context),
  );
  return {
    system: [...formatCatalog(listed), ...note],
    tools: [
      ...loaders.map((tool) => inAnyCase(tool, skills)),
      ...searchTools(catalog, (query) => searchSkills(query, skills)),
    ],
    events: [{ type: "advertised", count: listed.length, unlisted: unlisted.length || undefined }],
  };
}

export function catalogFor(skills: Skill[], { prompt, catalogBudget }: TurnInput): Catalog {
  return fitCatalog(skills, catalogBudget ?? DEFAULT_BUDGET, () => searchSkills(prompt, skills));
}

/** Level 2: the bodies take the place of the prompt, in one user message. */
function expand({ skills, argumentText }: Stack): Turn {
  const typed = skills.find(isTyped);
  if (typed) {
    return invokeTyped(typed, argumentText, (...given) =>
      renderTyped(locatedBody(locate(typed)), ...given),
    );
  }
  // Dollars first, paths second, arguments last: no step reads what a later one puts in.
  const bodies = skills.map((skill) => {
    const { body } = skill.read();
    return locatedBody(locate(skill, translateDollars(body, skill, spansOf(body))), escapeDollars);
  });
  const user = [
    ...bodies.map((body): Part => ({ level: "body", text: fillPlaceholders(body, argumentText) })),
    ...unplacedArguments(bodies.join("\n"), argumentText),
  ];
  return { user };
}

/** Level 3: the paths that a body mentions, beside the files that its skill has. */
export function locate(skill: Skill, body = skill.read().body): Located {
  const bundle = bundleOf(skill, isForeign);
  return { name: skill.name, body, mentions: findMentions(spansOf(body), bundle), bundle };
}

export function runsAlone(skill: Skill): boolean {
  return isForked(skill) || isTyped(skill);
}

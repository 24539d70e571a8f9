// The agent: decides what the model is told for each prompt.
import type { Part, Turn, TurnInput } from "@petite/runtime";
import { formatCatalog } from "@petite/stage-08/catalog";
import { discoverSkills } from "@petite/stage-08/discover";
import { parseFrontmatter } from "@petite/stage-08/frontmatter";
import { loadSkill } from "@petite/stage-08/load";
import type { LoadResult, SkillFile } from "@petite/stage-08/skill";
import { validateFields } from "@petite/stage-08/validate";
import { parseSlashCommand, pickedByUser, suggestName } from "@petite/stage-09/slash-command";
import { fillPlaceholders, unplacedArguments } from "@petite/stage-10/arguments";
import { parseStack, type Stack } from "@petite/stage-11/stacking";
import { locatedBody } from "@petite/stage-12/bundled-paths";
import { explainRefusal, isForModel, isForUser } from "./access";
import { skillTools } from "./skill-tool";

export function prepareTurn({ prompt, projectDir }: TurnInput): Turn {
  const { skills, diagnostics } = discoverSkills(projectDir, load);
  const [forUser, forModel] = [skills.filter(isForUser), skills.filter(isForModel)];
  const stack = parseStack(prompt, (text) => parseSlashCommand(text, forUser));
  return {
    system: formatCatalog(forModel),
    tools: skillTools(forModel, expand),
    user: stack.skills.length > 0 ? expand(stack) : [{ level: "prompt", text: prompt }],
    events: [{ type: "advertised", count: forModel.length }, ...stack.skills.map(pickedByUser)],
    diagnostics: [
      ...diagnostics,
      ...suggestName(stack.argumentText, forUser),
      ...explainRefusal(parseSlashCommand(stack.argumentText, skills)?.skill),
    ],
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

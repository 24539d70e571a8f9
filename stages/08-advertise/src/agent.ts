// The agent: decides what the model is told for each prompt.
import type { Turn, TurnInput } from "@petite/runtime";
import { formatCatalog } from "./catalog";
import { discoverSkills } from "./discover";
import { parseFrontmatter } from "./frontmatter";
import { loadSkill } from "./load";
import type { LoadResult, SkillFile } from "./skill";
import { validateFields } from "./validate";

export function prepareTurn({ prompt, projectDir }: TurnInput): Turn {
  const { skills, diagnostics } = discoverSkills(projectDir, load);
  return {
    system: formatCatalog(skills),
    user: [{ level: "prompt", text: prompt }],
    events: [{ type: "advertised", count: skills.length }],
    diagnostics,
  };
}

function load(file: SkillFile): LoadResult {
  return loadSkill(file, parseFrontmatter, validateFields);
}

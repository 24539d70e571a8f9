// Level 1 on a budget: when not every skill fits in the catalog, the likeliest ones do.
import type { Part, Tool, TurnInput } from "@petite/runtime";
import { type Match, searchSkills } from "@petite/skills";
import type { Skill } from "@petite/stage-08/skill";

const DEFAULT_BUDGET = 16_000;
/** Descriptions are cut to the first of these that lets every skill in, or else to the last. */
const CUTS = [Number.POSITIVE_INFINITY, 640, 320, 160];
const HEADING = "You have access to the following skills:\n";
const MAX_RESULTS = 10;

export interface Catalog {
  /** In the catalog's order, each with its description as the model is to see it. */
  listed: Skill[];
  /** The names of those whose description was cut. */
  shortened: string[];
  unlisted: Skill[];
  /** Best first. Empty if everything fits, as nothing is ranked then. */
  matches: Match[];
  /** Follows the list, and says how many skills are not in it. */
  note: Part[];
}

export function fitCatalog(skills: readonly Skill[], input: TurnInput): Catalog {
  const budget = input.catalogBudget ?? DEFAULT_BUDGET;
  const room = budget - HEADING.length;
  const cut = CUTS.find((length) => fill(skills, length, room).length === skills.length);
  if (cut === CUTS[0]) {
    return { listed: [...skills], shortened: [], unlisted: [], matches: [], note: [] };
  }
  const matches = searchSkills(input.prompt, skills);
  const ranked = [...new Set([...matches.map((match) => match.skill), ...skills])];
  const noteRoom = cut ? 0 : noteOn(skills.length).length + 2;
  const listed = fill(ranked, cut ?? 160, room - noteRoom);
  const unlisted = ranked.slice(listed.length);
  const shortened = listed
    .filter(({ description }, index) => description !== oneLine(ranked[index]?.description ?? ""))
    .map(({ name }) => name);
  const text = noteOn(unlisted.length);
  const hasNote = unlisted.length > 0 && text.length <= budget;
  return {
    listed,
    shortened,
    unlisted,
    matches,
    note: hasNote ? [{ level: "catalog", text }] : [],
  };
}

/** As many of the first skills as there is room for. */
function fill(skills: readonly Skill[], cut: number, room: number): Skill[] {
  const listed: Skill[] = [];
  let left = room;
  for (const skill of skills) {
    const description = shorten(skill.description, cut);
    left -= `\n- ${skill.name}: ${description}`.length;
    if (left < 0) break;
    listed.push({ ...skill, description });
  }
  return listed;
}

function noteOn(count: number): string {
  return `${count} more skill(s) are not listed. If none above fits, find one with the SearchSkills tool.`;
}

/** Offered only when some skill is not listed. */
export function searchTools({ unlisted }: Catalog, skills: readonly Skill[]): Tool[] {
  const tool: Tool<{ query: string }> = {
    name: "SearchSkills",
    description:
      "Search all skills, including those not listed. Then load one with the Skill tool.",
    parameters: {
      type: "object",
      properties: { query: { type: "string", description: "A few words about the task." } },
      required: ["query"],
    },
    access: () => ({ kind: "none" }),
    run({ query }) {
      const lines = searchSkills(query, skills)
        .slice(0, MAX_RESULTS)
        .map(({ skill }) => `- ${skill.name}: ${shorten(skill.description, 1024)}`);
      return [{ level: "catalog", text: lines.join("\n") || "No skill matches. Try other words." }];
    },
  };
  return unlisted.length > 0 ? [tool] : [];
}

/** Cuts between words where it can, and never through an emoji. */
function shorten(description: string, length: number): string {
  const text = oneLine(description);
  if (text.length <= length) return text;
  return `${text.slice(0, length - 1).replace(/ \S{0,20}$|[\ud800-\udbff]$/, "")}…`;
}

function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

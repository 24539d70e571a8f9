// Level 1 on a budget: when not every skill fits in the catalog, the likeliest ones do.
import type { Part, Tool, TurnInput } from "@petite/runtime";
import { describeSkill, type Match, type Skill, searchSkills } from "@petite/skills";

const DEFAULT_BUDGET = 16_000;
const HEADING = "You have access to the following skills:\n";
/** Lines are cut to the first of these lengths that lets every skill in, or else to the last. */
const LINE_LENGTHS = [640, 320, 180, 100];
/** However many skills there are, the best matches keep lines of a useful length. */
const BEST = { count: 30, lineLength: 180 };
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
  note?: Part[];
}

/** The first prompt decides, so that the system message stays the same for a whole conversation. */
export function fitCatalog(skills: Skill[], input: TurnInput): Catalog {
  const { catalogBudget = DEFAULT_BUDGET, firstPrompt = input.prompt } = input;
  const room = catalogBudget - HEADING.length;
  let listed = fill(skills, Number.POSITIVE_INFINITY, room);
  if (listed.length === skills.length) return { listed, shortened: [], unlisted: [], matches: [] };

  const matches = searchSkills(firstPrompt, skills);
  const ranked = [...new Set([...matches.map(({ skill }) => skill), ...skills])];
  for (const length of LINE_LENGTHS) {
    listed = fill(ranked, length, room - `\n\n${noteOn(skills)}`.length);
    if (listed.length === skills.length) break;
  }
  const shortened = listed.flatMap((skill) => (skill.description.endsWith("…") ? skill.name : []));
  const unlisted = ranked.slice(listed.length);
  const text = noteOn(unlisted);
  const hasNote = unlisted.length > 0 && text.length <= catalogBudget;
  return {
    listed,
    shortened,
    unlisted,
    matches,
    note: hasNote ? [{ level: "catalog", text }] : [],
  };
}

/** As many of the first skills as there is room for. */
function fill(skills: Skill[], lineLength: number, room: number): Skill[] {
  const listed: Skill[] = [];
  let left = room;
  for (const skill of skills) {
    const length = listed.length < BEST.count ? Math.max(lineLength, BEST.lineLength) : lineLength;
    const start = `\n- ${skill.name}: `;
    const description = describeSkill(skill, length - start.length);
    left -= start.length + description.length;
    if (left < 0) break;
    listed.push({ ...skill, description });
  }
  return listed;
}

function noteOn({ length }: Skill[]): string {
  return `${length} more skill(s) are not listed. If none above fits, find one with the SearchSkills tool.`;
}

/** What a later prompt brings along: those of its best matches that the catalog lacks. */
export function laterMatches({ unlisted }: Catalog, skills: Skill[], input: TurnInput): Part[] {
  const { prompt, firstPrompt = prompt } = input;
  if (prompt === firstPrompt || unlisted.length === 0) return [];
  const best = searchSkills(prompt, skills).slice(0, BEST.count);
  const missing = best.filter(({ skill }) => unlisted.includes(skill));
  const text = `These skills may also fit:\n\n${linesOf(missing, BEST.lineLength)}`;
  return missing.length > 0 ? [{ level: "catalog", text }] : [];
}

/** Offered only when some skill is not listed. */
export function searchTools({ unlisted }: Catalog, skills: Skill[]): Tool[] {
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
      const text = linesOf(searchSkills(query, skills).slice(0, MAX_RESULTS), 1024);
      return [{ level: "catalog", text: text || "No skill matches. Try other words." }];
    },
  };
  return unlisted.length > 0 ? [tool] : [];
}

function linesOf(matches: Match[], length: number): string {
  return matches.map(({ skill }) => `- ${skill.name}: ${describeSkill(skill, length)}`).join("\n");
}

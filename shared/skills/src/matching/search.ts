// Ranks skills against a prompt with BM25: a word counts for more the fewer skills use it.
import type { Skill } from "../skill";
import { whenToUse } from "./triggers";
import { isAscii, isHangul, isUnspaced, runsOf, STOP_WORDS, stemOf, wordsIn } from "./words";

/** BM25's usual constants: how soon repeats stop counting, and how much length is held against. */
const SATURATION = 1.2;
const LENGTH_WEIGHT = 0.75;
/** What one use of a word is worth, beside one in a description of average length. */
const NAME_WEIGHT = 2;
const KEYWORD_WEIGHT = 0.6;
/** A word in this many descriptions fills any catalog, so no body is searched for it. */
const PLENTY = 500;
/** A prompt may have a whole file piped into it. What is asked stands at its start or its end. */
const MAX_TERMS = 120;
const MAX_QUERY_LENGTH = 8000;
/** No more of an English word is ever compared. */
export const MAX_TERM_LENGTH = 7;

export interface Match {
  skill: Skill;
  score: number;
}

/**
 * The skills that share a word with the query, best first. Equals keep their order. There is no
 * index to build: one expression finds every term in one pass over a text.
 */
export function searchSkills(query: string, skills: readonly Skill[]): Match[] {
  const terms = termsOf(query);
  if (terms.length === 0) return [];
  const table = new Table(terms, skills.length);
  const abouts = skills.map(aboutOf);
  const averageLength = abouts.reduce((sum, about) => sum + about.length, 0) / skills.length;
  const pattern = patternOf(terms);
  skills.forEach(({ name }, row) => {
    const about = abouts[row] ?? "";
    const damping = 1 - LENGTH_WEIGHT + (LENGTH_WEIGHT * about.length) / averageLength;
    table.add(row, name.match(pattern), NAME_WEIGHT);
    table.add(row, about.match(pattern), 1 / damping);
  });
  const scarce = terms.filter((term) => table.rowsWith(term) < PLENTY);
  if (scarce.length > 0) {
    const pattern = patternOf(scarce);
    skills.forEach(({ keywords = "" }, row) => {
      table.add(row, keywords.match(pattern), KEYWORD_WEIGHT);
    });
  }
  const scores = table.scores();
  const rows = [...skills.keys()].filter((row) => scores[row]);
  rows.sort((a, b) => (scores[b] as number) - (scores[a] as number));
  return rows.map((row) => ({ skill: skills[row] as Skill, score: scores[row] as number }));
}

/** How much each skill uses each term: a row for each skill, and a column for each term. */
class Table {
  private readonly columns: Map<string, Float32Array>;

  constructor(
    terms: string[],
    private readonly rows: number,
  ) {
    this.columns = new Map(terms.map((term) => [term, new Float32Array(rows)]));
  }

  add(row: number, hits: string[] | null, weight: number): void {
    for (let hit = 0; hits && hit < hits.length; hit++) {
      const word = hits[hit] as string;
      const column = this.columns.get(word) ?? this.columns.get(word.toLowerCase());
      if (column) column[row] = (column[row] as number) + weight;
    }
  }

  rowsWith(term: string): number {
    return this.columns.get(term)?.reduce((sum, count) => (count ? sum + 1 : sum), 0) ?? 0;
  }

  scores(): Float64Array {
    const scores = new Float64Array(this.rows);
    for (const [term, column] of this.columns) {
      const users = this.rowsWith(term);
      const rarity = Math.log(1 + (this.rows - users + 0.5) / (users + 0.5));
      column.forEach((count, row) => {
        const gain = (rarity * count * (SATURATION + 1)) / (count + SATURATION);
        scores[row] = (scores[row] as number) + gain;
      });
    }
    return scores;
  }
}

function aboutOf(skill: Skill): string {
  return skill.fields.when_to_use
    ? [skill.description, ...whenToUse(skill)].join(" ")
    : skill.description;
}

/** Longest first, so that `javascript` is not taken for `java`. */
function termsOf(query: string): string[] {
  const half = MAX_QUERY_LENGTH / 2;
  const ends = query.length > 2 * half ? `${query.slice(0, half)} ${query.slice(-half)}` : query;
  const words = runsOf(ends.toLowerCase()).flatMap(wordsIn);
  const terms = [...new Set(words.filter((word) => !STOP_WORDS.has(word)).map(termOf))];
  terms.splice(MAX_TERMS / 2, terms.length - MAX_TERMS);
  return terms.sort((a, b) => b.length - a.length);
}

/** A wrong match costs less here than in routing, so a word is cut shorter than its stem. */
function termOf(word: string): string {
  if (isUnspaced(word)) return word;
  return stemOf(word).slice(0, isHangul(word) ? 2 : isAscii(word) ? MAX_TERM_LENGTH : 5);
}

/** A term matches the start of a word: `migrat` finds `migrations`. A short one must be all of it. */
function patternOf(terms: string[]): RegExp {
  const sources = terms.map((term) => {
    const text = term.replaceAll("+", "\\+");
    return /^\w{1,3}$/.test(term) ? `${text}(?=s?\\b)` : text;
  });
  const latin = sources.filter((source) => /^\w/.test(source));
  const others = sources.filter((source) => !/^\w/.test(source));
  const starts = latin.length > 0 ? [`\\b(?:${latin.join("|")})`] : [];
  return new RegExp([...starts, ...others].join("|"), "gi");
}

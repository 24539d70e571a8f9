// Ranks skills against a prompt with BM25: a word counts for more the fewer skills use it.
import type { Skill } from "../skill";
import { isAscii, isHangul, isUnspaced, runsOf, STOP_WORDS, stemOf, wordsIn } from "./words";

/** BM25's usual constants: how soon repeats stop counting, and how much length is held against. */
const SATURATION = 1.2;
const LENGTH_WEIGHT = 0.75;
/** What one use of a word is worth, beside one in a description of average length. */
const NAME_WEIGHT = 2;
const KEYWORD_WEIGHT = 0.6;
/** A prompt may have a whole file piped into it. What is asked stands at its start or its end. */
const MAX_TERMS = 120;
const MAX_QUERY_LENGTH = 8000;

export interface Match {
  skill: Skill;
  score: number;
}

/** The skills that share a word with the query, best first. Equals keep their order. */
export function searchSkills(query: string, skills: readonly Skill[]): Match[] {
  const terms = termsOf(query);
  if (terms.length === 0) return [];
  // There is no index to build: one expression finds every term in one pass over a skill's text.
  const pattern = patternOf(terms);
  const columns = new Map(terms.map((term, column) => [term, column]));
  // A row for each skill, and a column for each term.
  const counts = new Float32Array(skills.length * terms.length);
  const count = (row: number, text: string, weight: number): void => {
    const hits = text.match(pattern) ?? [];
    for (let hit = 0; hit < hits.length; hit++) {
      const cell = row * terms.length + (columns.get(hits[hit] ?? "") ?? 0);
      counts[cell] = (counts[cell] ?? 0) + weight;
    }
  };
  const averageLength =
    skills.reduce((sum, skill) => sum + aboutOf(skill).length, 0) / skills.length;
  skills.forEach((skill, row) => {
    const about = aboutOf(skill);
    const damping = 1 - LENGTH_WEIGHT + (LENGTH_WEIGHT * about.length) / averageLength;
    count(row, skill.name.toLowerCase(), NAME_WEIGHT);
    count(row, about.toLowerCase(), 1 / damping);
    count(row, skill.keywords ?? "", KEYWORD_WEIGHT);
  });
  const scores = scoresOf(counts, skills.length, terms.length);
  return skills
    .map((skill, row) => ({ skill, score: scores[row] ?? 0 }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
}

function scoresOf(counts: Float32Array, rows: number, columns: number): Float64Array {
  const scores = new Float64Array(rows);
  for (let column = 0; column < columns; column++) {
    let users = 0;
    for (let row = 0; row < rows; row++) if (counts[row * columns + column]) users++;
    const rarity = Math.log(1 + (rows - users + 0.5) / (users + 0.5));
    for (let row = 0; row < rows; row++) {
      const count = counts[row * columns + column] ?? 0;
      scores[row] = (scores[row] ?? 0) + (rarity * count * (SATURATION + 1)) / (count + SATURATION);
    }
  }
  return scores;
}

function aboutOf({ description, fields }: Skill): string {
  return fields.when_to_use ? `${description} ${fields.when_to_use}` : description;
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
  return stemOf(word).slice(0, isHangul(word) ? 2 : isAscii(word) ? 7 : 5);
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
  return new RegExp([...starts, ...others].join("|"), "g");
}

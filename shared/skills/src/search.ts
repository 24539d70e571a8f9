// Ranks skills against a prompt with BM25: a word counts for more the fewer skills use it.
import type { Skill } from "./skill";

/** BM25's usual constants: how soon repeats stop counting, and how much length is held against. */
const SATURATION = 1.2;
const LENGTH_WEIGHT = 0.75;
/** A prompt may have a whole file piped into it. What is asked stands at its start or its end. */
const MAX_TERMS = 120;

const WORD = /[\p{L}\p{M}\p{N}]+/gu;
const ASCII_WORD = /[a-z0-9]+/g;
const ENDING = /(?<=.{4})(?:ations?|ions?|ments?|ings?|ies|ers?|ed|es|ly|[esy])$|(?<=^.{3})s$/;
const STOP_WORDS = new Set(
  `a about an and are as at be but by can could do does for from has have help how i if in into is it
  its me my need of on or our please should so some that the their them there these this to us want
  was we what when which why will with would you your s t`.split(/\s+/),
);

export interface Match {
  skill: Skill;
  score: number;
}

/** The skills that share a word with the query, best first. Equals keep their order. */
export function searchSkills(query: string, skills: readonly Skill[]): Match[] {
  const terms = termsOf(query);
  if (terms.length === 0) return [];
  // There is no index to build: one expression finds every term in one pass over a skill's text.
  const pattern = new RegExp(terms.map(patternOf).join("|"), "g");
  const skillsWith = new Map<string, number>();
  let totalLength = 0;
  const found = skills.flatMap((skill) => {
    const text = textOf(skill);
    totalLength += text.length;
    const hits = text.match(pattern);
    if (!hits) return [];
    const counts = new Map<string, number>();
    for (const term of hits) counts.set(term, (counts.get(term) ?? 0) + 1);
    for (const term of counts.keys()) skillsWith.set(term, (skillsWith.get(term) ?? 0) + 1);
    return [{ skill, counts, length: text.length }];
  });
  const matches = found.map(({ skill, counts, length }) => {
    const relativeLength = (length * skills.length) / totalLength;
    const damping = SATURATION * (1 - LENGTH_WEIGHT + LENGTH_WEIGHT * relativeLength);
    let score = 0;
    counts.forEach((count, term) => {
      const users = skillsWith.get(term) ?? 0;
      const rarity = Math.log(1 + (skills.length - users + 0.5) / (users + 0.5));
      score += (rarity * count * (SATURATION + 1)) / (count + damping);
    });
    return { skill, score };
  });
  return matches.sort((a, b) => b.score - a.score);
}

/** The name says most about a skill, so it counts twice. */
function textOf({ name, description, fields }: Skill): string {
  return `${name} ${name} ${description} ${fields.when_to_use ?? ""}`.toLowerCase();
}

/** Longest first, so that `javascript` is not taken for `java`. */
function termsOf(query: string): string[] {
  const text = query.normalize().toLowerCase();
  // Node takes milliseconds to compile Unicode classes, and most prompts can do without.
  const words = text.match(/[^\s -~]/.test(text) ? WORD : ASCII_WORD) ?? [];
  const terms = [...new Set(words.filter((word) => !STOP_WORDS.has(word)).flatMap(stemsOf))];
  terms.splice(MAX_TERMS / 2, terms.length - MAX_TERMS);
  return terms.sort((a, b) => b.length - a.length);
}

/** Chinese and Japanese have no spaces between words, so each pair of characters is a term. */
function stemsOf(word: string): string[] {
  return word.split(/([\u3040-\u9fff]+)/).flatMap((run, index) => {
    if (index % 2 === 0) return run ? [run.slice(0, 40).replace(ENDING, "")] : [];
    return Array.from({ length: Math.max(1, run.length - 1) }, (_, at) => run.slice(at, at + 2));
  });
}

/** A stem matches the start of a word: `migrat` finds `migrations`. A short one must be all of it. */
function patternOf(term: string): string {
  if (!/^[a-z0-9]/.test(term)) return term;
  return term.length > 3 ? `\\b${term}` : `\\b${term}(?=s?\\b)`;
}

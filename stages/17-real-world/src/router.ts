// Picks a skill for a plain prompt, by holding its words against each skill's `when_to_use`.
import type { RouteCandidate } from "@petite/runtime";
import { isLongWord, isPhrase, PromptWords, runsOf, triggersOf } from "@petite/skills";
import type { Skill } from "@petite/stage-08/skill";

const WHOLE_TRIGGER = 3;
const SINGLE_WORD = 1;

/** Other agents' skills put prose in `when_to_use`. These words say nothing about a topic. */
const STOP_WORDS = new Set(
  `a about after also an and any are as ask asked asks at be been before but by can could do does
  for from has have help how i if in into is it its like me mention mentions my need needs not of
  on or other please should skill some something such than that the their them then there these
  they this to use used user users using want wants was were what when whenever where which while
  who will with would you your`.split(/\s+/),
);

export interface Route {
  winner?: Skill;
  /** Every skill that has triggers, best first. */
  candidates: RouteCandidate[];
}

/** `skills` come in order of priority, then name. The sort is stable, so that order breaks ties. */
export function route(prompt: string, skills: readonly Skill[]): Route {
  const words = new PromptWords(prompt);
  const candidates = skills
    .filter((skill) => skill.fields.when_to_use)
    .map((skill) => ({ name: skill.name, priority: priorityOf(skill), ...score(skill, words) }))
    .sort((a, b) => b.score - a.score);
  const [best] = candidates;
  const winner = best?.score ? skills.find((skill) => skill.name === best.name) : undefined;
  return { winner, candidates };
}

export function priorityOf({ fields }: Skill): number {
  return Number(fields.priority) || 0;
}

function score(skill: Skill, prompt: PromptWords): Pick<RouteCandidate, "score" | "matched"> {
  const whole = new Set<string>();
  const single = new Set<string>();
  for (const trigger of triggersOf(skill)) {
    const words = runsOf(trigger).map((word) => (isAcronym(word) ? word : word.toLowerCase()));
    const telling = words.filter((word) => !STOP_WORDS.has(word));
    if (telling.length > 0 && prompt.holds(words)) {
      whole.add(words.join(" "));
      continue;
    }
    for (const word of isPhrase(trigger) ? [] : telling) {
      if ((isLongWord(word) || isAcronym(word)) && prompt.holds([word])) single.add(word);
    }
  }
  const points = whole.size * WHOLE_TRIGGER + single.size * SINGLE_WORD;
  return { score: points, matched: [...whole, ...single] };
}

function isAcronym(word: string): boolean {
  return /^\p{Lu}[\p{Lu}\p{N}]+$/u.test(word);
}

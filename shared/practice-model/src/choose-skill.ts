// Picks a skill from the catalog by a prompt's words, and finds a skill's text in a conversation.
import { type ChatMessage, textOf } from "./chat";
import type { CatalogEntry } from "./request";

export type SkillChoice = { name: string; arguments?: string };

const FILLER = new Set(
  `about and any are ask asks can could does for from give has have how into its me need not one only
  please should skill skills some tell that the their them then there they this use used user uses
  using want wants was what when where which who why will with would you your`.split(/\s+/),
);

export function chooseSkill(prompt: string, catalog: CatalogEntry[]): SkillChoice | undefined {
  return named(prompt, catalog) ?? described(prompt, catalog);
}

/** "Use the fox skill with 4127", or "use the skill fox". */
function named(prompt: string, catalog: CatalogEntry[]): SkillChoice | undefined {
  const mentions = /(?<!\S)(?=(?:(\S+)\s+skill\b|skill\s+(\S+))(?:,?\s+with\s+(.+))?)/gis;
  for (const [, before, after, text] of prompt.matchAll(mentions)) {
    const word = (before ?? after ?? "").replace(/^["'`/]+|["'`.,!?]+$/g, "").toLowerCase();
    const entry = catalog.find(({ name }) => name.toLowerCase() === word);
    if (entry) return { name: entry.name, ...(text && { arguments: text.trim() }) };
  }
  return undefined;
}

function described(prompt: string, catalog: CatalogEntry[]): SkillChoice | undefined {
  const asked = meaningfulWords(prompt);
  const [best] = catalog
    .map(({ name, description }) => ({
      name,
      shared: [...meaningfulWords(description)].filter((word) => asked.has(word)).length,
    }))
    .sort((a, b) => b.shared - a.shared);
  return best && best.shared >= 2 ? { name: best.name } : undefined;
}

function meaningfulWords(text: string): Set<string> {
  const words = text.toLowerCase().match(/[\p{L}\p{N}]{3,}/gu) ?? [];
  return new Set(words.filter((word) => !FILLER.has(word)).map((word) => word.replace(/s$/, "")));
}

const BEFORE_HEADER = /^(?=Skill: .+ \(located at )/m;

export function holdsSkill(text: string): boolean {
  return BEFORE_HEADER.test(text);
}

/** The latest copy of a skill's text, preferring one that shows the same arguments. */
export function earlierCopy(choice: SkillChoice, messages: ChatMessage[]): string | undefined {
  const copies = messages
    .filter(({ role }) => role === "user" || role === "tool")
    .flatMap((message) => textOf(message).split(BEFORE_HEADER))
    .filter((text) => text.startsWith(`Skill: ${choice.name} (located at `));
  return copies.findLast((text) => text.includes(choice.arguments ?? "")) ?? copies.at(-1);
}

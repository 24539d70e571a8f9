// The words of a body that say what its skill is for. Ranking uses them, and keeps no more of it.
import { MAX_TERM_LENGTH } from "./search";
import { isAscii, runsOf, STOP_WORDS } from "./words";

const MAX_LENGTH = 560;
/** How much of a section is looked at. */
const EXCERPT_LENGTH = 1000;
const MAX_HEADINGS = 60;
const FENCE_OR_HEADING = /^[ \t]*(?:```|~~~)|^#{1,6} (.*)/gm;

/** From its "When to use" section, its headings and its opening, each word once. */
export function keywordsOf(body: string): string {
  const headings: string[] = [];
  let whenToUse = "";
  let inFence = false;
  for (const { 0: line, 1: heading, index } of body.matchAll(FENCE_OR_HEADING)) {
    if (heading === undefined) inFence = !inFence;
    else if (!inFence) {
      if (headings.push(heading.slice(0, 200)) === MAX_HEADINGS) break;
      if (whenToUse || !/\bwhen\b(?!.{0,80}\bnot\b)/i.test(heading)) continue;
      const start = index + line.length;
      whenToUse = body.slice(start, start + EXCERPT_LENGTH).split("\n#", 1)[0] ?? "";
    }
  }
  const text = [whenToUse, ...headings, body.slice(0, EXCERPT_LENGTH)].join("\n").toLowerCase();
  const words = new Set<string>();
  let length = 0;
  for (const word of runsOf(text)) {
    const start =
      word.length > MAX_TERM_LENGTH && isAscii(word) ? word.slice(0, MAX_TERM_LENGTH) : word;
    if (STOP_WORDS.has(word) || words.has(start)) continue;
    words.add(start);
    length += start.length + 1;
    if (length >= MAX_LENGTH) break;
  }
  return [...words].join(" ").slice(0, MAX_LENGTH);
}

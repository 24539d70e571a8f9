// Puts what the user typed into a body's placeholders: $ARGUMENTS, $ARGUMENTS[n] and $n.
import type { Part } from "@petite/runtime";

/**
 * Quotes group words when they open a word, or the value of `key=`. One that a letter follows is
 * an apostrophe, as in `'it's late'`, and closes nothing.
 */
const WORD = /([\w-]+=)?(["'])(.*?)\2(?![\p{L}\p{N}])(\S*)|\S+/gsu;

/** What follows a placeholder must not make it a name or a price: $ARGUMENTS_JSON, $45B, $10.00. */
const PLACEHOLDER = /(\\)?\$(?:ARGUMENTS\[(\d+)\]|ARGUMENTS(?!\[\d+\])|(\d+))(?!\w|[.,]\d)/g;

export function splitArguments(text: string): string[] {
  return [...text.matchAll(WORD)].map(([word, key = "", quote, quoted, rest]) =>
    quote ? `${key}${quoted}${rest}` : word,
  );
}

/** One pass, through a callback: what is inserted is never read again, so `$0` and `$&` survive. */
export function fillPlaceholders(body: string, argumentText: string): string {
  const words = splitArguments(argumentText);
  return body.replace(PLACEHOLDER, (placeholder, escaped, indexed, bare) => {
    if (escaped) return placeholder.slice(1);
    const index = indexed ?? bare;
    return index === undefined ? argumentText : (words[Number(index)] ?? "");
  });
}

/** What the user typed is never lost: if a word has no placeholder, all of it follows the body. */
export function unplacedArguments(body: string, argumentText: string): Part[] {
  const places = [...body.matchAll(PLACEHOLDER)]
    .filter(([, escaped]) => !escaped)
    .map(([, , indexed, bare]) => indexed ?? bare ?? "all");
  const isPlaced = (index: number): boolean =>
    places.some((place) => place === "all" || Number(place) === index);
  if (splitArguments(argumentText).every((_, index) => isPlaced(index))) return [];
  return [{ level: "prompt", text: `ARGUMENTS: ${argumentText}` }];
}

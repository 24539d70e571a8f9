// "Did you mean …?"
import { distance } from "fastest-levenshtein";

/** Up to three of `names` that `typed` could be a slip for, closest first. */
export function nearNames(typed: string, names: readonly string[]): string[] {
  const wanted = typed.toLowerCase();
  const tolerance = Math.min(3, Math.floor((wanted.length + 2) / 3));
  return names
    .map((name) => ({ name, edits: distance(wanted, name.toLowerCase()) }))
    .filter(({ name, edits }) => edits <= tolerance || (wanted.length > 2 && name.includes(wanted)))
    .sort((a, b) => a.edits - b.edits)
    .slice(0, 3)
    .map(({ name }) => name);
}

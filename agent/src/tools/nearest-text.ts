// Finds the lines that a model most likely meant, when the text that it quotes is not in a file.

const MAX_SHOWN_CHARS = 2000;
/** The share of the wanted text's letter pairs that the nearest must have. */
const MIN_LIKENESS = 0.5;

/** Compares pairs of letters and digits, so quotes, dashes, spaces and a slip count for little. */
export function nearestText(
  text: string,
  wanted: string,
): { line: number; text: string } | undefined {
  const pairs = pairsIn(wanted);
  const total = wanted.split("\n").reduce((sum, line) => sum + pairsIn(line).size, 0);
  const height = wanted.replace(/^\n+|(?<!\n)\n+$/g, "").split("\n").length;
  const lines = text.split("\n");
  const scores = lines.map((line) => {
    const own = [...pairsIn(line)];
    const shared = own.filter((pair) => pairs.has(pair)).length;
    // Of two lines that hold all of the text, the shorter is nearer.
    return shared === 0 ? 0 : shared + shared / own.length;
  });

  let [best, bestScore, score] = [0, 0, 0];
  for (const [index, own] of scores.entries()) {
    score += own - (scores[index - height] ?? 0);
    if (score > bestScore + 1e-9) [best, bestScore] = [Math.max(index - height + 1, 0), score];
  }
  if (bestScore === 0 || bestScore < total * MIN_LIKENESS) return undefined;
  const nearest = lines.slice(best, best + height).join("\n");
  return { line: best + 1, text: nearest.slice(0, MAX_SHOWN_CHARS) };
}

function pairsIn(text: string): Set<string> {
  const letters = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
  const pairs = new Set<string>();
  for (let at = 1; at < letters.length; at++) pairs.add(letters.slice(at - 1, at + 1));
  return pairs;
}

// Fits text to a terminal's width.
import { printable } from "@petite/runtime";
import widthOf from "fast-string-width";

const graphemes = new Intl.Segmenter();

export function columnsOf(output: { columns?: number }): number {
  return Math.max(output.columns || 80, 10);
}

/** Cuts one line into rows. Nothing is dropped, not even a space. */
export function rowsOf(line: string, width: number): string[] {
  // Segmenting slows down on a long text, and ASCII needs none.
  const pieces = line.match(/[ -~](?![^ -~])|[ -~]?[^ -~]{1,200}/gu) ?? [];
  const rows: string[] = [];
  let [row, used] = ["", 0];
  for (const character of pieces.flatMap(charactersOf)) {
    const size = character.length === 1 && character <= "~" ? 1 : widthOf(character);
    if (used + size > width) {
      rows.push(row);
      [row, used] = ["", 0];
    }
    row += character;
    used += size;
  }
  return [...rows, row];
}

function charactersOf(piece: string): string[] {
  return piece.length === 1 ? [piece] : Array.from(graphemes.segment(piece), (one) => one.segment);
}

/** Any text as one safe line of at most `width` columns. */
export function clip(text: string, width: number): string {
  if (width < 2) return "";
  const line = printable(text.slice(0, 2000)).replace(/[\t\n]+/g, " ");
  return widthOf(line) <= width ? line : `${rowsOf(line, width - 1)[0]}…`;
}

/** Spells out whatever a terminal would hide or obey, so that all of the text can be judged. */
export function spellOut(text: string): string {
  return text.replace(
    /(?![ \t\n])[\p{Cc}\p{Cf}\p{Z}]/gu,
    (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`,
  );
}

export function expandTabs(text: string): string {
  return text.replaceAll("\t", "  ");
}

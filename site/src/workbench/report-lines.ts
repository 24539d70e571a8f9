// Lays out a report's lines for a page, and finds what in them can be clicked.
import type { Files } from "../course";
import type { MarkedLine, Span } from "../engine/marked-text";

export interface Piece extends Span {
  /** A place in one of the learner's files, as in `src/agent.ts:12`. */
  place?: { path: string; line: number };
}

/** How many characters a wrapped line hangs by: its indent, and a mark or a quote's bar. */
export function hangOf(line: MarkedLine): number {
  return /^ *([✓✗○│-] )?/.exec(line.map(({ text }) => text).join(""))?.[0].length ?? 0;
}

export function piecesOf(line: MarkedLine, files: Files): Piece[] {
  return line.flatMap(({ text, colours }) =>
    text.split(/(\bsrc\/[^\s:()]+:\d+)/).map((piece): Piece => {
      const [, path = "", number] = /^(src\/.*):(\d+)$/.exec(piece) ?? [];
      const place = path in files ? { path, line: Number(number) } : undefined;
      return { text: piece, colours, place };
    }),
  );
}

export function plainLines(text: string): MarkedLine[] {
  return text.split("\n").map((line) => [{ text: line, colours: [] }]);
}

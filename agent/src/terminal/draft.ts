// The text being typed, and what each editing key does to it. Node's readline has only one line.
import type { Key } from "./keyboard";

export interface Draft {
  text: string;
  cursor: number;
}

type Move = (draft: Draft) => number;

const graphemes = new Intl.Segmenter();

const left: Move = ({ text, cursor }) => graphemes.segment(text).containing(cursor - 1)?.index ?? 0;
const right: Move = ({ text, cursor }) =>
  cursor + (graphemes.segment(text).containing(cursor)?.segment.length ?? 0);
const lineStart: Move = ({ text, cursor }) => text.slice(0, cursor).lastIndexOf("\n") + 1;
const lineEnd: Move = ({ text, cursor }) => `${text}\n`.indexOf("\n", cursor);
const wordLeft: Move = ({ text, cursor }) => {
  const before = text.slice(0, cursor).trimEnd();
  return Math.max(...[" ", "\t", "\n"].map((space) => before.lastIndexOf(space))) + 1;
};
const wordRight: Move = ({ text, cursor }) =>
  cursor + (/^\s*\S*/.exec(text.slice(cursor))?.[0].length ?? 0);

const MOVES: Record<string, Move> = {
  left,
  right,
  home: lineStart,
  end: lineEnd,
  "ctrl-b": left,
  "ctrl-f": right,
  "ctrl-a": lineStart,
  "ctrl-e": lineEnd,
  "alt-b": wordLeft,
  "alt-f": wordRight,
  "alt-left": wordLeft,
  "alt-right": wordRight,
  "ctrl-left": wordLeft,
  "ctrl-right": wordRight,
};

/** Each of these deletes from the cursor to where the move would go. */
const DELETIONS: Record<string, Move> = {
  backspace: left,
  delete: right,
  "ctrl-d": right,
  "ctrl-u": lineStart,
  "ctrl-k": lineEnd,
  "ctrl-w": wordLeft,
  "alt-backspace": wordLeft,
  "alt-d": wordRight,
};

export function draftOf(text: string): Draft {
  return { text, cursor: text.length };
}

export function edit(draft: Draft, { name, text }: Key): Draft {
  if (text) return replaceTo(draft, draft.cursor, text);
  if (name === "alt-enter") return replaceTo(draft, draft.cursor, "\n");
  const [move, deletion] = [MOVES[name], DELETIONS[name]];
  if (move) return { ...draft, cursor: move(draft) };
  return deletion ? replaceTo(draft, deletion(draft), "") : draft;
}

/** Replaces what lies between the cursor and `to`. */
export function replaceTo({ text, cursor }: Draft, to: number, inserted: string): Draft {
  const before = text.slice(0, Math.min(cursor, to)) + inserted;
  return { text: before + text.slice(Math.max(cursor, to)), cursor: before.length };
}

/** The cursor one line up or down, or undefined if there is no such line. */
export function changeLine(draft: Draft, step: -1 | 1): Draft | undefined {
  const { text } = draft;
  const beyond = step < 0 ? lineStart(draft) - 1 : lineEnd(draft) + 1;
  if (beyond < 0 || beyond > text.length) return undefined;
  const line = { text, cursor: beyond };
  const cursor = Math.min(lineStart(line) + draft.cursor - lineStart(draft), lineEnd(line));
  return { text, cursor: graphemes.segment(text).containing(cursor)?.index ?? cursor };
}

// The Read tool: one page of a text file, however large the file is.
import { closeSync, constants, openSync, readSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { decodeText } from "../decode";
import type { Tool } from "../tool";
import { fileError } from "./file-errors";
import { readSpec } from "./specs";

export interface ReadArguments {
  file_path: string;
  offset?: number;
  limit?: number;
}

const PAGE_LINES = 2000;
const PAGE_CHARACTERS = 50_000;
const REACH_MIB = 8;

export const readTool: Tool<ReadArguments> = {
  ...readSpec,
  run({ file_path, offset, limit = PAGE_LINES }, { projectDir }) {
    try {
      const { text, whole } = readStart(resolve(projectDir, file_path));
      return [{ level: "tool-result", text: page(text, whole, offset || 1, limit) }];
    } catch (error) {
      throw fileError("read", file_path, error);
    }
  },
};

function readStart(path: string): { text: string; whole: boolean } {
  const stats = statSync(path);
  if (stats.isDirectory()) throw new Error("it is a folder; list it with Bash");
  // Opening a pipe or a device can wait for ever.
  if (!stats.isFile()) throw new Error("it is a pipe, a socket or a device, not a file");

  const buffer = Buffer.allocUnsafe(REACH_MIB * 2 ** 20);
  const file = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  let bytes: Buffer;
  try {
    bytes = buffer.subarray(0, readSync(file, buffer));
  } finally {
    closeSync(file);
  }
  const whole = bytes.length >= stats.size;
  const text = decodeText(whole ? bytes : withoutLastCharacter(bytes));
  if (text.includes("\0")) throw new Error(`it is a binary file of ${stats.size} bytes`);
  return { text, whole };
}

/** Half a UTF-8 character at the end would make the whole text look like another encoding. */
function withoutLastCharacter(bytes: Buffer): Buffer {
  const lastStart = bytes.findLastIndex((byte) => (byte & 0xc0) !== 0x80);
  return bytes.subarray(0, Math.max(lastStart, 0));
}

function page(text: string, whole: boolean, first: number, limit: number): string {
  if (text === "") return "(empty file)";
  const beyond = `Read reaches only the first ${REACH_MIB} MiB; use Bash for the rest`;
  const start = skipLines(text, 0, first - 1);
  if (start === text.length) throw new Error(whole ? `it has no line ${first}` : beyond);

  const wanted = text.slice(start, skipLines(text, start, limit));
  const fits = wanted.length <= PAGE_CHARACTERS;
  const shown = fits ? wanted : wanted.slice(0, wanted.lastIndexOf("\n", PAGE_CHARACTERS - 1) + 1);
  if (shown === "") {
    const note = `Line ${first} is cut at ${PAGE_CHARACTERS} characters; use Bash for the rest of it`;
    return `${wanted.slice(0, PAGE_CHARACTERS)}\n[${note}. The next line is at offset ${first + 1}.]`;
  }
  if (start + shown.length === text.length) return whole ? shown : `${shown}\n[${beyond}.]`;
  return `${shown}[The file goes on. Read on with offset ${first + shown.split("\n").length - 1}.]`;
}

function skipLines(text: string, from: number, lines: number): number {
  let at = from;
  for (let line = 0; line < lines && at < text.length; line++) {
    at = text.indexOf("\n", at) + 1 || text.length;
  }
  return at;
}

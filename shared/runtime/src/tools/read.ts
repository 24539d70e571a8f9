// The Read tool: one page of a text file, however large the file is.
import { resolve } from "node:path";
import { type Decoded, decode, normalizeLineEnds } from "../decode";
import type { Tool } from "../tool";
import { MAX_FILE_MIB, readContent } from "./file-content";
import { fileError } from "./file-errors";
import { checksumOf, type FilePart } from "./file-view";
import { realPath } from "./real-path";
import { readSpec } from "./specs";

export interface ReadArguments {
  file_path: string;
  offset?: number;
  limit?: number;
}

interface Page {
  text: string;
  /** The first line that is not shown in full. Absent at the end of the file. */
  nextLine?: number;
}

const PAGE_LINES = 2000;
const PAGE_CHARACTERS = 50_000;

export const readTool: Tool<ReadArguments> = {
  ...readSpec,
  access: ({ file_path }) => ({ kind: "read", path: file_path }),
  run({ file_path, offset, limit = PAGE_LINES }, { projectDir }): FilePart[] {
    try {
      const path = realPath(resolve(projectDir, file_path));
      const content = readContent(path);
      const file = decode(content.isWhole ? content.bytes : withoutLastCharacter(content.bytes));
      if (file.text.includes("\0")) throw new Error(`it is a binary file of ${content.size} bytes`);
      const first = offset || 1;
      const { text, nextLine } = page(normalizeLineEnds(file.text), content.isWhole, first, limit);
      const view = { path, checksum: checksumOf(content), firstLine: first, unreadLine: nextLine };
      return [{ level: "tool-result", text: encodingNote(file) + text, view }];
    } catch (error) {
      throw fileError("read", file_path, error);
    }
  },
};

/** Half a UTF-8 character at the end would make the whole text look like another encoding. */
function withoutLastCharacter(bytes: Buffer): Buffer {
  const lastStart = bytes.findLastIndex((byte) => (byte & 0xc0) !== 0x80);
  return bytes.subarray(0, Math.max(lastStart, 0));
}

function encodingNote({ encoding, bom }: Decoded): string {
  const isCertain = encoding === "utf-8" || (encoding !== "windows-1252" && bom !== "");
  if (isCertain) return "";
  const name = encoding === "windows-1252" ? "Windows-1252" : "UTF-16";
  return `[The file is not UTF-8. ${name} was assumed, so characters outside ASCII may be wrong.]\n`;
}

function page(text: string, isWhole: boolean, first: number, limit: number): Page {
  if (text === "") return { text: "(empty file)" };
  const beyond = `Read reaches only the first ${MAX_FILE_MIB} MiB; use Bash for the rest`;
  const start = skipLines(text, 0, first - 1);
  if (start === text.length) throw new Error(isWhole ? `it has no line ${first}` : beyond);

  const wanted = text.slice(start, skipLines(text, start, limit));
  const fits = wanted.length <= PAGE_CHARACTERS;
  const shown = fits ? wanted : wanted.slice(0, wanted.lastIndexOf("\n", PAGE_CHARACTERS - 1) + 1);
  const nextLine = first + shown.split("\n").length - 1;
  if (shown === "") {
    const cut = `Line ${first} is cut at ${PAGE_CHARACTERS} characters; use Bash for the rest of it`;
    const note = `[${cut}. The next line is at offset ${first + 1}.]`;
    return { text: `${wanted.slice(0, PAGE_CHARACTERS)}\n${note}`, nextLine };
  }
  if (start + shown.length < text.length) {
    return { text: `${shown}[The file goes on. Read on with offset ${nextLine}.]`, nextLine };
  }
  return isWhole ? { text: shown } : { text: `${shown}\n[${beyond}.]`, nextLine };
}

function skipLines(text: string, from: number, lines: number): number {
  let at = from;
  for (let line = 0; line < lines && at < text.length; line++) {
    at = text.indexOf("\n", at) + 1 || text.length;
  }
  return at;
}

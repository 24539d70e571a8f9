// The Edit tool: replaces exact text, and leaves every other byte of the file as it was.
import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import type { Tool } from "@petite/runtime";
import { fileError } from "@petite/runtime/tools/file-errors";
import { writeAtomically } from "@petite/runtime/tools/write-atomically";

const MOST_MIB = 8;

export interface EditArguments {
  file_path: string;
  old_string: string;
  new_string: string;
  replace_all?: boolean;
}

export const editTool: Tool<EditArguments> = {
  name: "Edit",
  description: "Replace exact text in a file. The text must occur once, unless replace_all is set.",
  parameters: {
    type: "object",
    properties: {
      file_path: { type: "string", minLength: 1, description: "Path from the project folder" },
      old_string: { type: "string", minLength: 1, description: "The text as it stands" },
      new_string: { type: "string", description: "The text to put in its place" },
      replace_all: { type: "boolean", description: "Replace every occurrence" },
    },
    required: ["file_path", "old_string", "new_string"],
  },
  run(args, { projectDir }) {
    try {
      const path = resolve(projectDir, args.file_path);
      const { text, count } = replace(readUtf8(path), args);
      writeAtomically(path, text);
      return [{ level: "tool-result", text: `Made ${count} replacement(s) in ${args.file_path}` }];
    } catch (error) {
      throw fileError("edit", args.file_path, error);
    }
  },
};

function readUtf8(path: string): string {
  const stats = statSync(path);
  if (!stats.isFile()) throw new Error("it is a folder, a pipe or a device, not a file");
  if (stats.size > MOST_MIB * 2 ** 20) throw new Error(`it is over ${MOST_MIB} MiB; use Bash`);
  const bytes = readFileSync(path);
  const text = bytes.toString();
  if (text.includes("\0") || !bytes.equals(Buffer.from(text))) {
    throw new Error("it is not UTF-8 text, and an edit would damage it; use Bash");
  }
  return text;
}

function replace(text: string, args: EditArguments): { text: string; count: number } {
  if (args.old_string === args.new_string) throw new Error("old_string equals new_string");
  const places = placesOf(args.old_string, text);
  if (places.length === 0) {
    throw new Error("old_string is not in it; read the file, and copy the text with its spaces");
  }
  if (places.length > 1 && !args.replace_all) {
    throw new Error(
      `old_string occurs ${places.length} times; add the lines around it, or set replace_all`,
    );
  }
  const lineEnd = /\r?\n/.exec(text)?.[0] ?? "\n";
  const replacement = args.new_string.replace(/\r?\n/g, lineEnd);
  let [edited, from, count] = ["", 0, 0];
  for (const [start, end] of places) {
    if (start < from) continue;
    edited += text.slice(from, start) + replacement;
    from = end;
    count++;
  }
  return { text: edited + text.slice(from), count };
}

/** Every start and end, overlaps included. Read shows CRLF as `\n`, so `\n` stands for both. */
function placesOf(wanted: string, text: string): [number, number][] {
  const [needle, plain] = [wanted.replaceAll("\r\n", "\n"), text.replaceAll("\r\n", "\n")];
  const [startIn, endIn] = [offsetsIn(text), offsetsIn(text)];
  const places: [number, number][] = [];
  for (let at = plain.indexOf(needle); at >= 0; at = plain.indexOf(needle, at + 1)) {
    places.push([startIn(at), endIn(at + needle.length)]);
  }
  return places;
}

/** Turns rising offsets that count CRLF as one character into offsets in `text`. */
function offsetsIn(text: string): (offset: number) => number {
  let [plain, real] = [0, 0];
  return (offset) => {
    for (; plain < offset; plain++) real += text.startsWith("\r\n", real) ? 2 : 1;
    return real;
  };
}

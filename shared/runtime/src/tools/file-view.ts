// What the model knows of a file. It is recorded on tool results, so it belongs to one conversation:
// a subagent has its own, and a saved conversation brings its own back.
import type { Message, Part } from "../messages";
import type { FileContent } from "./file-content";

export interface FileView {
  /** Absolute, with symlinks followed. */
  path: string;
  checksum: string;
  /** The first line that the model has not seen. Absent if it has seen them all. */
  unreadLine?: number;
}

export interface FilePart extends Part {
  view?: FileView;
}

export function latestView(history: readonly Message[], path: string): FileView | undefined {
  const parts = history.flatMap((message): FilePart[] =>
    message.role === "tool" ? message.parts : [],
  );
  return parts.findLast(({ view }) => view?.path === path)?.view;
}

/** For a result that the model no longer has whole. It must read the file again to replace it. */
export function asUnread(part: FilePart): FilePart {
  return part.view ? { ...part, view: { ...part.view, unreadLine: 1 } } : part;
}

/** The size and an FNV-1a hash. File times would miss a quick change, and report a mere `touch`. */
export function checksumOf({ bytes, size }: Pick<FileContent, "bytes" | "size">): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < bytes.length; at++) hash = Math.imul(hash ^ (bytes[at] ?? 0), 0x01000193);
  return `${size}-${(hash >>> 0).toString(16)}`;
}

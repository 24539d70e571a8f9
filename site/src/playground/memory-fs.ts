// Stands in for `node:fs` in the browser: the synchronous reads that stage code makes, from memory.
import { dirname, resolve } from "pathe";
import type { Files } from "../course";

class Entry {
  readonly name: string;
  /** Absent for a folder. */
  readonly bytes?: Uint8Array;
  readonly size: number;
  readonly mode: number;
  readonly mtimeMs = mounts;
  readonly ctimeMs = mounts;

  constructor(path: string, text?: string, runs = true) {
    this.name = path.slice(path.lastIndexOf("/") + 1);
    this.bytes = text === undefined ? undefined : new TextEncoder().encode(text);
    this.size = this.bytes?.length ?? 0;
    this.mode = runs ? 0o755 : 0o644;
  }

  isFile(): boolean {
    return this.bytes !== undefined;
  }

  isDirectory(): boolean {
    return this.bytes === undefined;
  }

  isSymbolicLink(): boolean {
    return false;
  }
}

const entries = new Map<string, Entry>();
/** Serves as the clock, so that an agent which caches by time sees every edit. */
let mounts = 0;

/** Replaces all that there is with these files, in this folder. */
export function mount(root: string, files: Files, withoutRunBit: string[] = []): void {
  mounts++;
  entries.clear();
  for (const [name, text] of Object.entries(files)) {
    let path = resolve(root, name);
    const runs = text.startsWith("#!") && !withoutRunBit.includes(name);
    entries.set(path, new Entry(path, text, runs));
    while (path !== "/") {
      path = dirname(path);
      entries.set(path, new Entry(path));
    }
  }
}

export function existsSync(path: string): boolean {
  return entries.has(resolve(path));
}

export function statSync(path: string, options?: { throwIfNoEntry?: boolean }): Entry | undefined {
  return options?.throwIfNoEntry === false ? entries.get(resolve(path)) : entryAt(path);
}

export function realpathSync(path: string): string {
  entryAt(path);
  return resolve(path);
}

export function readFileSync(path: string, encoding?: "utf8"): Uint8Array | string {
  const bytes = bytesAt(path);
  return encoding ? new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes) : bytes;
}

export function readdirSync(
  path: string,
  options?: { withFileTypes?: boolean },
): Entry[] | string[] {
  if (entryAt(path).isFile()) throw failure("ENOTDIR", path);
  const folder = resolve(path);
  const children = [...entries]
    .filter(([child]) => child !== folder && dirname(child) === folder)
    .map(([, entry]) => entry)
    .sort((a, b) => (a.name < b.name ? -1 : 1));
  return options?.withFileTypes ? children : children.map(({ name }) => name);
}

const openFiles = new Map<number, { path: string; position: number }>();
let descriptors = 0;

export function openSync(path: string): number {
  entryAt(path);
  openFiles.set(++descriptors, { path, position: 0 });
  return descriptors;
}

export function readSync(
  descriptor: number,
  buffer: Uint8Array,
  offset = 0,
  length = buffer.length - offset,
  position: number | null = null,
): number {
  const file = openFile(descriptor);
  const start = position ?? file.position;
  const piece = bytesAt(file.path).subarray(start, start + length);
  buffer.set(piece, offset);
  if (position === null) file.position += piece.length;
  return piece.length;
}

export function closeSync(descriptor: number): void {
  openFiles.delete(descriptor);
}

function openFile(descriptor: number): { path: string; position: number } {
  const file = openFiles.get(descriptor);
  if (!file) throw failure("EBADF", `${descriptor}`);
  return file;
}

function bytesAt(path: string): Uint8Array {
  const { bytes } = entryAt(path);
  if (!bytes) throw failure("EISDIR", path);
  return bytes;
}

function entryAt(path: string): Entry {
  const entry = entries.get(resolve(path));
  if (!entry) throw failure("ENOENT", path);
  return entry;
}

function failure(code: string, path: string): Error {
  return Object.assign(new Error(`${code}: ${path}`), { code });
}

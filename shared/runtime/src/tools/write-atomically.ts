// Replaces a file in one step, so that a full disk or a crash leaves the old one whole.
import {
  accessSync,
  chmodSync,
  constants,
  mkdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { realPath } from "./real-path";

/** Creates missing folders, keeps the file's mode, and writes through symbolic links. */
export function writeAtomically(path: string, content: string | Uint8Array): void {
  const old = statSync(path, { throwIfNoEntry: false });
  if (old && !old.isFile()) throw new Error("it is a folder, a pipe or a device, not a file");
  // A rename would replace even a read-only file.
  if (old) accessSync(path, constants.W_OK);

  const target = realPath(path);
  mkdirSync(dirname(target), { recursive: true });
  const draft = join(dirname(target), `.petite-${Math.random().toString(36).slice(2)}.tmp`);
  try {
    writeFileSync(draft, content, { flag: "wx", mode: old?.mode, flush: true });
    if (old) chmodSync(draft, old.mode);
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}

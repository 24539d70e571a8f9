// Reads a file for a tool, up to a limit.
import { closeSync, constants, openSync, readSync, statSync } from "node:fs";

export const MAX_FILE_MIB = 8;

export interface FileContent {
  /** The whole file, or its start if `size` is over the limit. */
  bytes: Buffer;
  size: number;
  isWhole: boolean;
}

export function readContent(path: string, maxBytes = MAX_FILE_MIB * 2 ** 20): FileContent {
  const stats = statSync(path);
  if (stats.isDirectory()) throw new Error("it is a folder, not a file");
  // Only regular files are read: a pipe or device could block.
  if (!stats.isFile()) throw new Error("it is a pipe, a socket or a device, not a file");

  // The files in /proc have content, but a size of 0.
  const buffer = Buffer.allocUnsafe(Math.min(stats.size || maxBytes, maxBytes));
  const file = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    const bytes = buffer.subarray(0, readSync(file, buffer, 0, buffer.length, null));
    return { bytes, size: stats.size, isWhole: stats.size <= maxBytes };
  } finally {
    closeSync(file);
  }
}

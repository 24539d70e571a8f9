// The process's files, in the shape that just-bash asks for.

import { Buffer } from "node:buffer";
import type { Stats } from "node:fs";
import path from "node:path";
import type { BufferEncoding, FileContent, FsStat, IFileSystem } from "just-bash";
import fs from "../node/fs";

type Options = { encoding?: BufferEncoding | null } | BufferEncoding | undefined;

function encodingOf(options: Options): BufferEncoding {
  return (typeof options === "string" ? options : options?.encoding) ?? "utf8";
}

function bytesOf(content: FileContent, options: Options): Uint8Array {
  return typeof content === "string" ? Buffer.from(content, encodingOf(options)) : content;
}

function describe(stats: Stats): FsStat {
  const { mode, size, mtime, dev, ino } = stats;
  return {
    ...{ mode: mode & 0o7777, size, mtime, dev, ino },
    isFile: stats.isFile(),
    isDirectory: stats.isDirectory(),
    isSymbolicLink: stats.isSymbolicLink(),
  };
}

export const bashFiles: IFileSystem = {
  readFile: async (file, options) => fs.readFileSync(file, encodingOf(options)),
  readFileBuffer: async (file) => new Uint8Array(fs.readFileSync(file)),
  writeFile: async (file, content, options) => fs.writeFileSync(file, bytesOf(content, options)),
  appendFile: async (file, content, options) => fs.appendFileSync(file, bytesOf(content, options)),
  exists: async (file) => fs.existsSync(file),
  stat: async (file) => describe(fs.statSync(file)),
  lstat: async (file) => describe(fs.lstatSync(file)),
  mkdir: async (folder, options) => void fs.mkdirSync(folder, options),
  readdir: async (folder) => fs.readdirSync(folder).sort(),
  async rm(file, options) {
    // just-bash removes an empty folder this way too, which Node's `rm` refuses to do.
    const isFolder = fs.lstatSync(file, { throwIfNoEntry: false })?.isDirectory();
    if (isFolder && !options?.recursive) fs.rmdirSync(file);
    else fs.rmSync(file, options);
  },
  cp: async (from, to, options) => fs.cpSync(from, to, options),
  mv: async (from, to) => fs.renameSync(from, to),
  chmod: async (file, mode) => fs.chmodSync(file, mode),
  symlink: async (target, link) => fs.symlinkSync(target, link),
  link: async (target, link) => fs.linkSync(target, link),
  readlink: async (link) => fs.readlinkSync(link),
  realpath: async (file) => fs.realpathSync(file),
  utimes: async (file, accessed, modified) => fs.utimesSync(file, accessed, modified),
  resolvePath: (base, file) => path.resolve(base, file),
  getAllPaths: () =>
    fs.readdirSync("/", { recursive: true, encoding: "utf8" }).map((name) => `/${name}`),
};

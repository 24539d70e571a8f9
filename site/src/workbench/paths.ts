// The names of a learner's files.
import type { Files } from "../course";

const MAX_PATH_CHARS = 200;

/** A name that starts in neither of the two folders means a file in src/. */
export function pathFor(name: string): string {
  const path = name.trim().replace(/^\.\//, "");
  return /^(src|\.petite)\//.test(path) ? path : `src/${path}`;
}

/** The download has to unpack on any system, so a name follows the strictest one's rules. */
export function whyNot(path: string, others: string[]): string | undefined {
  if (path.split("/").some((part) => /^\.*$|^\s|[\s.]$/.test(part))) {
    return "Give a file's name, such as src/catalog.ts or .petite/skills/owl/SKILL.md.";
  }
  if (/[\\:*?"<>|\p{Cc}]/u.test(path)) return 'A name cannot hold any of \\ : * ? " < > |';
  if (path.length > MAX_PATH_CHARS) return `Keep the path within ${MAX_PATH_CHARS} characters.`;
  const folded = (name: string): string => `${name.toLowerCase()}/`;
  const clash = others.find(
    (other) => folded(other).startsWith(folded(path)) || folded(path).startsWith(folded(other)),
  );
  return clash && `${clash} is in the way. Choose another name.`;
}

export interface Folder {
  path: string;
  files: { path: string; name: string }[];
}

/** The source comes first. A skill's own folders are listed with it. */
export function byFolder(files: Files): Folder[] {
  const folders = new Map<string, Folder["files"]>();
  const paths = Object.keys(files).sort((a, b) => a.localeCompare(b, "en"));
  const isSource = (path: string): number => Number(path.startsWith("src/"));
  for (const path of paths.sort((a, b) => isSource(b) - isSource(a))) {
    const folder = /^(\.petite\/skills\/[^/]+|.*)\//.exec(path)?.[0] ?? "";
    folders.set(folder, [
      ...(folders.get(folder) ?? []),
      { path, name: path.slice(folder.length) },
    ]);
  }
  return [...folders].map(([path, files]) => ({ path, files }));
}

// Level 3: a body names its files from the skill's folder, but tools run in the project's.
import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { Skill } from "@petite/stage-08/skill";

/** The rest of a URL, matched only so that no path is found inside it. */
const URL = /:\/\/[^\s)`]*/;
/** Not the tail of a longer path, such as `tools/scripts/x`. */
const PATH_START = /(?<![\p{L}\p{N}_./\\-])(?:\.\/)?/u;
const PATH = /((?:scripts|references|assets)\/[\p{L}\p{M}\p{N}_./+@-]*)/u;
/** The start of a glob or a placeholder, as in `scripts/*.sh` and `references/<topic>.md`. */
const WILDCARD = /([*{$[]|<(?!\/)|\?(?=[\w.?]))?/;

const MENTION = new RegExp(
  `${URL.source}|${PATH_START.source}${PATH.source}${WILDCARD.source}`,
  "gu",
);

/** The body under a header that says where the skill lives, with paths that work from the root. */
export function locatedBody(skill: Skill): string {
  const folder = dirname(skill.file.path);
  const has = (path: string): boolean => existsSync(resolve(skill.file.projectDir, folder, path));
  const body = rewriteBundledPaths(skill.read().body, folder, has);
  return `Skill: ${skill.name} (located at ${folder})\n\n${body}`;
}

/** A path that the skill does not have is left alone: it means the project's own file. */
export function rewriteBundledPaths(
  body: string,
  folder: string,
  has: (path: string) => boolean,
): string {
  return body.replace(MENTION, (mention, path: string | undefined, wildcard: string = "") => {
    if (!path || path.includes("/../") || !has(mustExist(path, wildcard))) return mention;
    return `${folder}/${path}${wildcard}`;
  });
}

/** For a pattern, its folder. For a plain path, itself, less the full stop that ends a sentence. */
function mustExist(path: string, wildcard: string): string {
  // After a whole file name, as in `**scripts/build.sh**`, a star is only Markdown.
  const isPattern = wildcard !== "" && !/\.\w+\.?$/.test(path);
  return isPattern ? path.slice(0, path.lastIndexOf("/")) : path.replace(/[.-]+$/, "");
}

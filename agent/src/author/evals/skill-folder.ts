// Which files are a skill's own, and where its evals are.
import { basename, dirname, join, resolve } from "node:path";
import type { Skill } from "../../index";

function isFlat({ file }: Skill): boolean {
  return !/^skill\.md$/i.test(basename(file.path));
}

/** The skill's folder, or its file if it is flat. Absolute. */
export function rootOf(skill: Skill): string {
  const path = resolve(skill.file.projectDir, skill.file.path);
  return isFlat(skill) ? path : dirname(path);
}

/** From the project folder. Those of a flat `notes.md` are beside it, in `notes/evals`. */
export function evalsFolderOf(skill: Skill): string {
  const { path } = skill.file;
  return join(isFlat(skill) ? path.replace(/\.md$/i, "") : dirname(path), "evals");
}

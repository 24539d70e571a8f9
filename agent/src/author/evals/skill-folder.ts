// Which files are a skill's own, and where its evals are.
import { dirname, join, resolve } from "node:path";
import { isSkillFile } from "@petite/skills";
import type { Skill } from "../../index";

/** The skill's folder, or its file if it is flat. Absolute. */
export function rootOf(skill: Skill): string {
  const path = resolve(skill.file.projectDir, skill.file.path);
  return isSkillFile(path) ? dirname(path) : path;
}

/** From the project folder. Those of a flat `notes.md` are beside it, in `notes/evals`. */
export function evalsFolderOf(skill: Skill): string {
  const { path } = skill.file;
  return join(isSkillFile(path) ? dirname(path) : path.replace(/\.md$/i, ""), "evals");
}

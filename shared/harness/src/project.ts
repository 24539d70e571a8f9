// A throwaway project on disk, with a home folder of its own.
import { mkdirSync, mkdtempSync } from "node:fs";
import { join } from "node:path";
import { type Files, filesOf, type SkillSpec, writeFiles } from "./setup";

export interface Project {
  projectDir: string;
  homeDir: string;
  files: Files;
}

/** Makes it under `parent`. An empty .git marks its root, so no agent looks for skills above it. */
export function makeProject(parent: string, skills: SkillSpec[], others: Files = {}): Project {
  const folder = mkdtempSync(join(parent, "run-"));
  const [projectDir, homeDir] = [join(folder, "project"), join(folder, "home")];
  for (const dir of [join(projectDir, ".git"), homeDir]) mkdirSync(dir, { recursive: true });
  const files: Files = Object.assign({}, ...skills.map(filesOf), others);
  writeFiles(files, projectDir, homeDir);
  return { projectDir, homeDir, files };
}

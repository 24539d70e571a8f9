// What a skill is, on disk and once it is loaded.
import type { Diagnostic } from "@petite/runtime";

export interface SkillFile {
  projectDir: string;
  /** As people and the model see it: `.petite/skills/rabbit/SKILL.md`. */
  path: string;
  /** The name that its place on disk gives it. */
  expectedName: string;
}

/** A skill file's two halves. */
export interface SkillDocument {
  /** The file up to its closing `---`, so a line of this is the same line of the file. */
  yaml: string;
  fields: Record<string, unknown>;
  body: string;
}

export interface Skill {
  name: string;
  description: string;
  /** The whole frontmatter. Every scalar in it is text. */
  fields: Record<string, unknown>;
  file: SkillFile;
  /** Goes back to the disk: a body is not kept until something needs it. */
  read(): SkillDocument;
}

/** What is wrong with one file. */
export type Problem = Pick<Diagnostic, "line" | "cause" | "fix">;

export interface LoadResult {
  skills: Skill[];
  diagnostics: Diagnostic[];
}

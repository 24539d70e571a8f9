// The playground's files: a stage's samples or an example's project, under the visitor's edits.
import type { Files } from "../course";
import { whyNot } from "../workbench/paths";

/** By path. `null` marks a file as deleted. */
export type Edits = Record<string, string | null>;

export const SKILLS_FOLDER = ".petite/skills/";

export function withEdits(files: Files, edits: Edits): Files {
  const all = { ...files, ...edits };
  // A file that was added at one stage may have the name of another stage's folder.
  const isUnderAFile = (path: string): boolean =>
    [...path.matchAll(/\//g)].some(({ index }) => typeof all[path.slice(0, index)] === "string");
  const entries = Object.entries(all).sort(([a], [b]) => (a < b ? -1 : 1));
  return Object.fromEntries(
    entries.flatMap(([path, text]) => (text === null || isUnderAFile(path) ? [] : [[path, text]])),
  );
}

/** A bare name means a new skill. Any other path starts at the skills folder, unless it is hidden. */
export function pathFor(name: string): string {
  if (/^\.\w+\//.test(name)) return name;
  return SKILLS_FOLDER + (/[./]/.test(name) ? name : `${name}/SKILL.md`);
}

export function problemWith(path: string, files: Files): string | undefined {
  if (path.split("/").some((part) => /^\.*$/.test(part))) {
    return "Give a skill's name, such as owl, or a path, such as owl/notes.txt.";
  }
  if (path.startsWith(".git/")) return "Keep files out of .git.";
  return whyNot(path, Object.keys(files));
}

export function starterText(path: string): string {
  if (path.endsWith(".sh")) return "#!/bin/sh\n";
  const name = skillNameOf(path);
  if (!name) return "";
  const description = "Says what this skill does, and when to use it.";
  const body = `Respond with exactly: This is ${name}.`;
  return `---\nname: ${name}\ndescription: ${description}\n---\n\n${body}\n`;
}

export function shortPath(path: string): string {
  return path.startsWith(SKILLS_FOLDER) ? path.slice(SKILLS_FOLDER.length) : path;
}

/** The name that a skill's file has by its place. Undefined for any other file. */
export function skillNameOf(path: string): string | undefined {
  return (/([^/]+)\/SKILL\.md$/i.exec(path) ?? /^[^/]+\/skills\/([^/]+)\.md$/.exec(path))?.[1];
}

/** The file of the first of these skills that the project has. */
export function fileOfSkill(names: string[], files: Files): string | undefined {
  const paths = new Map(Object.keys(files).map((path) => [skillNameOf(path)?.toLowerCase(), path]));
  return names.map((name) => paths.get(name.toLowerCase())).find(Boolean);
}

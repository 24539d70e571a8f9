// The playground's files: a stage's samples, under the visitor's edits.
import type { Files } from "../course";

/** By path. `null` marks a file as deleted. */
export type Edits = Record<string, string | null>;

export const SKILLS_FOLDER = ".petite/skills/";

export function withEdits(files: Files, edits: Edits): Files {
  const entries = Object.entries({ ...files, ...edits }).sort(([a], [b]) => (a < b ? -1 : 1));
  return Object.fromEntries(
    entries.flatMap(([path, text]) => (text === null ? [] : [[path, text]])),
  );
}

/** A bare name means a new skill. Any other path starts at the skills folder, unless it is hidden. */
export function pathFor(name: string): string {
  if (name.startsWith(".") && name.includes("/")) return name;
  return SKILLS_FOLDER + (/[./]/.test(name) ? name : `${name}/SKILL.md`);
}

export function problemWith(path: string, files: Files): string | undefined {
  if (path.includes("\\") || path.split("/").some((part) => /^\.{0,2}$/.test(part))) {
    return "Give a skill's name, such as owl, or a path, such as owl/notes.txt.";
  }
  const clash = Object.keys(files).find(
    (other) => `${other}/`.startsWith(`${path}/`) || path.startsWith(`${other}/`),
  );
  return clash && `${shortPath(clash)} is in the way. Choose another name.`;
}

export function starterText(path: string): string {
  const name =
    /([^/]+)\/SKILL\.md$/.exec(path)?.[1] ?? /^[^/]+\/skills\/([^/]+)\.md$/.exec(path)?.[1];
  if (!name) return "";
  const description = "Says what this skill does, and when to use it.";
  return `---\nname: ${name}\ndescription: ${description}\n---\n\nWrite its instructions here.\n`;
}

export function shortPath(path: string): string {
  return path.startsWith(SKILLS_FOLDER) ? path.slice(SKILLS_FOLDER.length) : path;
}

/** The file of the first of these skills that the project has. */
export function fileOfSkill(names: string[], files: Files): string | undefined {
  const endings = names.flatMap((name) => [`/${name}/SKILL.md`, `/skills/${name}.md`]);
  return endings.flatMap((end) => Object.keys(files).filter((path) => path.endsWith(end)))[0];
}

// Turns one file into a skill, or into a diagnostic that says why it is not one.
import { readFileSync, type Stats, statSync } from "node:fs";
import { isAbsolute } from "node:path";
import { type Diagnostic, decodeText, Failure } from "@petite/runtime";
import type { LoadResult, Problem, SkillDocument, SkillFile } from "@petite/stage-08/skill";
import type { Identity } from "./fields";
import type { Reading } from "./frontmatter";

const MOST_BYTES = 1024 * 1024;

type Parse = (text: string) => Reading | Problem;
type Identify = (document: SkillDocument, expectedName: string) => Identity | Problem;

/**
 * The loader remembers, so a later turn reads only the files that have changed. One `stat` tells
 * that, and also whether a file is safe to read.
 */
export function skillLoader(parse: Parse, identify: Identify): (file: SkillFile) => LoadResult {
  const loaded = new Map<string, { file: SkillFile; stamp: number[]; result: LoadResult }>();
  return (file) => {
    try {
      const stats = statSync(placeOf(file));
      const stamp = [stats.size, stats.mtimeMs, stats.ctimeMs];
      const known = loaded.get(file.path);
      const isSame = known?.stamp.every((value, index) => value === stamp[index]);
      if (isSame && known?.file.projectDir === file.projectDir) return known.result;
      const result = loadSkill(file, stats, parse, identify);
      loaded.set(file.path, { file, stamp, result });
      return result;
    } catch (error) {
      return skip(file, unreadable(error));
    }
  };
}

function loadSkill(file: SkillFile, stats: Stats, parse: Parse, identify: Identify): LoadResult {
  const document = readDocument(file, stats, parse);
  if ("cause" in document) return isPlainMarkdown(file, document) ? NOTHING : skip(file, document);
  // A piece cut from a string keeps all of that string alive. This copy lets go of the body.
  const fields = JSON.parse(JSON.stringify(document.fields));
  const identity = identify({ ...document, fields }, file.expectedName);
  if ("cause" in identity) return skip(file, identity);

  const { name, description } = identity;
  const warnings = [...document.warnings, ...identity.warnings];
  return {
    skills: [{ name, description, fields, file, read: reader(file, parse) }],
    diagnostics: warnings.map((problem): Diagnostic => told("warning", file, problem)),
  };
}

function reader(file: SkillFile, parse: Parse): () => SkillDocument {
  return () => {
    let current: Reading | Problem;
    try {
      current = readDocument(file, statSync(placeOf(file)), parse);
    } catch (error) {
      current = unreadable(error);
    }
    if ("cause" in current) throw new Failure(`${file.path}: ${current.cause}`, current.fix);
    return current;
  };
}

function readDocument(file: SkillFile, stats: Stats, parse: Parse): Reading | Problem {
  // Reading a pipe or a device might never end.
  if (!stats.isFile()) return { cause: "it is not a regular file", fix: "make it a text file" };
  if (stats.size > MOST_BYTES) {
    return { cause: "the file is larger than 1 MiB", fix: "move the details into references/" };
  }
  // Nearly every file is UTF-8 with Unix line ends, which Node reads in a single step.
  const text = readFileSync(placeOf(file), "utf8");
  const needsDecoding = ["\r", "\0", "\uFEFF", "\uFFFD"].some((sign) => text.includes(sign));
  return parse(needsDecoding ? decodeText(readFileSync(placeOf(file))) : text);
}

/** `resolve` would also tidy the path, and that takes as long as a system call. */
function placeOf({ projectDir, path }: SkillFile): string {
  return isAbsolute(path) ? path : `${projectDir}/${path}`;
}

/** A flat file without frontmatter, such as a README, is no skill and no mistake. */
function isPlainMarkdown({ path }: SkillFile, { cause }: Problem): boolean {
  return cause === "the file has no frontmatter" && !/(^|\/)skill\.md$/i.test(path);
}

const NOTHING: LoadResult = { skills: [], diagnostics: [] };

function unreadable(error: unknown): Problem {
  const { code } = error as NodeJS.ErrnoException;
  if (!code) throw error;
  const fix = "check that it exists under exactly this name, and that you may read it";
  return { cause: `the file cannot be read (${code})`, fix };
}

function skip(file: SkillFile, problem: Problem): LoadResult {
  return { skills: [], diagnostics: [told("error", file, problem)] };
}

function told(severity: Diagnostic["severity"], file: SkillFile, problem: Problem): Diagnostic {
  // A cause may quote the file, so it is copied too.
  return { severity, file: file.path, ...JSON.parse(JSON.stringify(problem)) };
}

// Turns one file into a skill, or into a diagnostic that says why it is not one.
import { closeSync, openSync, readSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { type Diagnostic, decodeText, Failure } from "@petite/runtime";
import { identify } from "./frontmatter/fields";
import { parseFrontmatter, type Reading } from "./frontmatter/parse";
import type { LoadResult, Problem, SkillDocument, SkillFile } from "./skill";

const MAX_BYTES = 1024 * 1024;
const [NEWLINE, DASH] = [0x0a, 0x2d];

/** Every file is read into this. One that fills it is too large. */
const scratch = new Uint8Array(MAX_BYTES + 1);

interface FoundFile extends SkillFile {
  /** Its absolute path, if a scan has just seen a regular file there. That saves asking again. */
  regularFile?: string;
}

export function loadSkill(file: FoundFile): LoadResult {
  const document = readFrontmatter(file);
  if ("cause" in document) return isPlainMarkdown(file, document) ? NOTHING : skip(file, document);
  const identity = identify(document, file.expectedName);
  if ("cause" in identity) return skip(file, identity);

  const { name, description } = identity;
  const warnings = document.warnings.concat(identity.warnings);
  return {
    skills: [{ name, description, fields: document.fields, file, read: () => readSkill(file) }],
    diagnostics: warnings.map((problem) => told("warning", file, problem)),
  };
}

/**
 * A piece cut from a string keeps all of that string alive, so a description would hold on to its
 * body. The bytes are cut instead, and the body never becomes text.
 */
function readFrontmatter(file: FoundFile): Reading | Problem {
  const bytes = readBytes(file, file.regularFile);
  if ("cause" in bytes) return bytes;
  const head = parseFrontmatter(decodeText(bytes.subarray(0, likelyEndOfFrontmatter(bytes))));
  return "cause" in head ? parseFrontmatter(decodeText(bytes)) : head;
}

/** The end of the next line that starts with `---`, after the file's first dash. */
function likelyEndOfFrontmatter(bytes: Uint8Array): number {
  for (let at = bytes.indexOf(DASH); at !== -1; at = bytes.indexOf(NEWLINE, at + 1)) {
    const isFence = bytes[at + 1] === DASH && bytes[at + 2] === DASH && bytes[at + 3] === DASH;
    if (bytes[at] === NEWLINE && isFence) return bytes.indexOf(NEWLINE, at + 1) + 1 || bytes.length;
  }
  return bytes.length;
}

/** The whole file, as it is now. */
export function readSkill(file: SkillFile): SkillDocument {
  const bytes = readBytes(file);
  const current = "cause" in bytes ? bytes : parseFrontmatter(decodeText(bytes));
  if ("cause" in current) throw new Failure(`${file.path}: ${current.cause}`, current.fix);
  return current;
}

function readBytes({ projectDir, path }: SkillFile, regularFile?: string): Uint8Array | Problem {
  const place = regularFile ?? resolve(projectDir, path);
  let descriptor: number | undefined;
  try {
    // Reading a pipe or a device might never end.
    if (!regularFile && !statSync(place).isFile()) {
      return { code: "not-a-file", cause: "it is not a regular file", fix: "make it a text file" };
    }
    descriptor = openSync(place, "r");
    const size = readSync(descriptor, scratch, 0, scratch.length, 0);
    if (size <= MAX_BYTES) return scratch.subarray(0, size);
    return {
      code: "too-large",
      cause: "the file is larger than 1 MiB",
      fix: "move the details into references/",
    };
  } catch (error) {
    const cause = `the file cannot be read (${(error as NodeJS.ErrnoException).code})`;
    return {
      code: "unreadable",
      cause,
      fix: "check that it exists under exactly this name, and that you may read it",
    };
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** A flat file without frontmatter, such as a README, is no skill and no mistake. */
function isPlainMarkdown({ path }: SkillFile, { code }: Problem): boolean {
  return code === "no-frontmatter" && !/(^|\/)skill\.md$/i.test(path);
}

const NOTHING: LoadResult = { skills: [], diagnostics: [] };

function skip(file: SkillFile, problem: Problem): LoadResult {
  return { skills: [], diagnostics: [told("error", file, problem)] };
}

function told(severity: Diagnostic["severity"], file: SkillFile, problem: Problem): Diagnostic {
  return { severity, file: file.path, ...problem };
}

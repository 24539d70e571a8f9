// Turns one file into a skill, or into a diagnostic that says why it is not one.
import { closeSync, openSync, readSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { decodeText, Failure } from "@petite/runtime";
import { parseCommand } from "../frontmatter/command";
import { identify } from "../frontmatter/fields";
import { parseFrontmatter, type Reading } from "../frontmatter/parse";
import { keywordsOf } from "../matching/keywords";
import type { LoadResult, Problem, SkillDocument, SkillFile } from "../skill";
import { noCache } from "./cache";
import { isCommand, isSkillFile } from "./folders";
import { packSummary, type Summary, unpackSummary } from "./summary";

const MAX_BYTES = 1024 * 1024;

/** Every file is read into this. One that fills it is too large. */
const scratch = new Uint8Array(MAX_BYTES + 1);

/** A scan already knows these, which saves asking the disk again. */
type KnownFile = SkillFile & { real?: string; isRegular?: boolean };

export function loadSkill(file: KnownFile, cache = noCache, withKeywords = true): LoadResult {
  let summary: Summary | Problem;
  try {
    const prefix = withKeywords ? "+" : "-";
    const read = (): string => [prefix, packSummary(summarize(file, withKeywords))].join("");
    summary = unpackSummary(cache(file.path, read, prefix).slice(prefix.length));
  } catch (error) {
    summary = unreadable(error);
  }
  if ("cause" in summary) {
    const isSkipped = !isPlainMarkdown(file, summary);
    const diagnostics = isSkipped
      ? [{ severity: "error" as const, file: file.path, ...summary }]
      : [];
    return { skills: [], diagnostics };
  }
  const { name, fields, keywords, warnings = [] } = summary;
  const description = String(fields.description).trim();
  return {
    skills: [{ name, description, fields, keywords, file, read: () => readSkill(file) }],
    diagnostics: warnings.map((problem) => ({ severity: "warning", file: file.path, ...problem })),
  };
}

/** The whole file, as it is now. */
function readSkill({ projectDir, path, expectedName }: SkillFile): SkillDocument {
  let current: Reading | Problem;
  try {
    current = readDocument({ projectDir, path, expectedName });
  } catch (error) {
    current = unreadable(error);
  }
  if ("cause" in current) throw new Failure(`${path}: ${current.cause}`, current.fix);
  return current;
}

/** A skill file's text, read as its place on disk calls for. */
export function parseSkillFile(text: string, file: SkillFile): Reading | Problem {
  return isCommand(file) ? parseCommand(text) : parseFrontmatter(text);
}

function summarize(file: KnownFile, withKeywords: boolean): Summary | Problem {
  const document = readDocument(file);
  if ("cause" in document) return document;
  const identity = identify(document, file);
  if ("cause" in identity) return identity;
  const warnings = document.warnings.concat(identity.warnings);
  return {
    name: identity.name,
    fields: document.fields,
    keywords: withKeywords ? keywordsOf(document.body) : "",
    warnings: warnings.length > 0 ? warnings : undefined,
  };
}

function readDocument(file: KnownFile): Reading | Problem {
  const path = file.real ?? resolve(file.projectDir, file.path);
  // Only regular files are read: a pipe or a device could block.
  if (!file.isRegular && !statSync(path).isFile()) {
    return { code: "not-a-file", cause: "it is not a regular file", fix: "make it a text file" };
  }
  const descriptor = openSync(path, "r");
  try {
    const size = readSync(descriptor, scratch, 0, scratch.length, 0);
    if (size <= MAX_BYTES) return parseSkillFile(decodeText(scratch.subarray(0, size)), file);
    const fix = "move the details into references/";
    return { code: "too-large", cause: "the file is larger than 1 MiB", fix };
  } finally {
    closeSync(descriptor);
  }
}

function unreadable(error: unknown): Problem {
  const { code } = error as NodeJS.ErrnoException;
  if (!code) throw error;
  const fix = "check that it exists under exactly this name, and that you may read it";
  return { code: "unreadable", cause: `the file cannot be read (${code})`, fix };
}

/** A flat file without frontmatter, such as a README, is no skill and no mistake. */
function isPlainMarkdown({ path }: SkillFile, { code }: Problem): boolean {
  return code === "no-frontmatter" && !isSkillFile(path);
}

// Turns one file into a skill, or into a diagnostic that says why it is not one.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { decodeText, Failure } from "@petite/runtime";
import type { LoadResult, Problem, SkillDocument, SkillFile } from "./skill";

type Parse = (text: string) => SkillDocument | Problem;
type Validate = (document: SkillDocument, expectedName: string) => Problem | undefined;

export function loadSkill(file: SkillFile, parse: Parse, validate: Validate): LoadResult {
  const document = readDocument(file, parse);
  if ("cause" in document) return skip(file, document);
  const problem = validate(document, file.expectedName);
  if (problem) return skip(file, problem);

  const { fields } = document;
  const read = (): SkillDocument => {
    const current = readDocument(file, parse);
    if ("cause" in current) throw new Failure(`${file.path}: ${current.cause}`, current.fix);
    return current;
  };
  const [name, description] = [String(fields.name), String(fields.description)];
  return { skills: [{ name, description, fields, file, read }], diagnostics: [] };
}

function readDocument({ projectDir, path }: SkillFile, parse: Parse): SkillDocument | Problem {
  let bytes: Uint8Array;
  try {
    bytes = readFileSync(resolve(projectDir, path));
  } catch (error) {
    const cause = `the file cannot be read (${(error as NodeJS.ErrnoException).code})`;
    return { cause, fix: "check that it exists under exactly this name, and that you may read it" };
  }
  return parse(decodeText(bytes));
}

function skip(file: SkillFile, problem: Problem): LoadResult {
  return { skills: [], diagnostics: [{ severity: "error", file: file.path, ...problem }] };
}

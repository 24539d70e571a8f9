// Lints one file. It is read as petite reads it, so that one fault does not hide the others.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { decodeText } from "@petite/runtime";
import {
  loadSkill,
  parseFrontmatter,
  type Reading,
  type Skill,
  type SkillFile,
} from "@petite/skills";
import { Body } from "./body";
import type { Member } from "./collisions";
import { deadPaths } from "./dead-paths";
import { doubtfulDollars } from "./dollars";
import { error, type Finding, type Subject } from "./finding";
import { priorityFindings, specificationFindings, typedFindings } from "./frontmatter";
import { inlineCommands, unknownPlaceholders } from "./placeholders";

const RULES = [
  priorityFindings,
  typedFindings,
  deadPaths,
  doubtfulDollars,
  unknownPlaceholders,
  inlineCommands,
];

export interface Linted {
  /** Absent if petite skips the file. */
  loaded?: Member;
  findings: Finding[];
}

/** Undefined for Markdown that is no skill, such as a README. */
export function lintFile(file: SkillFile): Linted | undefined {
  const { skills, diagnostics } = loadSkill(file);
  const [skill] = skills;
  const [refusal] = skill ? [] : diagnostics;
  if (!skill && !refusal) return undefined;
  // A refusal with no line is of the file itself, which may be huge or may never end.
  if (refusal && !refusal.line) return { findings: [error("load", file.path, refusal)] };

  const text = decodeText(readFileSync(resolve(file.projectDir, file.path)));
  const reading = parseFrontmatter(text);
  if ("cause" in reading) return { findings: [error("load", file.path, reading)] };

  const { yaml, body } = reading;
  const firstLine = text.slice(0, text.trimEnd().length - body.length).split("\n").length;
  const subject: Subject = {
    skill: skill ?? standIn(file, reading),
    yaml,
    body: new Body(body, firstLine),
  };
  const findings = [
    ...specificationFindings(file, text, reading, skill ? diagnostics : reading.warnings),
    ...RULES.flatMap((rule) => rule(subject)),
  ];
  if (
    refusal &&
    !findings.some(({ rule, line }) => rule === "specification" && line === refusal.line)
  ) {
    findings.push(error("load", file.path, refusal));
  }
  return { loaded: skill && { skill, yaml }, findings };
}

function standIn(file: SkillFile, reading: Reading): Skill {
  const { fields } = reading;
  return { name: file.expectedName, description: "", fields, file, read: () => reading };
}

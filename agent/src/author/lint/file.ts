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
import { deadPaths } from "./dead-paths";
import { doubtfulDollars } from "./dollars";
import { fieldNames, fieldValues } from "./fields";
import { error, type Finding, type Subject } from "./finding";
import { specificationFindings, typedFindings } from "./frontmatter";
import { inlineCommands, unknownPlaceholders } from "./placeholders";
import { bodySize } from "./size";

const CHECKS = [
  fieldNames,
  fieldValues,
  typedFindings,
  bodySize,
  deadPaths,
  doubtfulDollars,
  unknownPlaceholders,
  inlineCommands,
];

/** Stands in for petite's own rules, under `--target`. */
export type TargetCheck = (file: SkillFile, bytes: Buffer) => Finding[];

export interface Linted {
  /** Absent if petite skips the file. */
  loaded?: Pick<Subject, "skill" | "yaml">;
  findings: Finding[];
  /** Absent if the file cannot be read. */
  text?: string;
}

/** Undefined for Markdown that is no skill, such as a README. */
export function lintFile(file: SkillFile, target?: TargetCheck): Linted | undefined {
  const { skills, diagnostics } = loadSkill(file);
  const [skill] = skills;
  const [refusal] = skill ? [] : diagnostics;
  if (!skill && !refusal) return undefined;
  // A refusal with no line is of the file itself, which may be huge or may never end.
  if (refusal && !refusal.line) return { findings: [error("load", file.path, refusal)] };

  const bytes = readFileSync(resolve(file.projectDir, file.path));
  const text = decodeText(bytes);
  if (target) return { findings: target(file, bytes), text };
  const reading = parseFrontmatter(text);
  if ("cause" in reading) return { findings: [error("load", file.path, reading)], text };

  const { yaml, body } = reading;
  const firstLine = text.slice(0, text.trimEnd().length - body.length).split("\n").length;
  const subject: Subject = {
    skill: skill ?? standIn(file, reading),
    yaml,
    body: new Body(body, firstLine),
  };
  const findings = [
    ...specificationFindings(file, text, reading, skill ? diagnostics : reading.warnings),
    ...CHECKS.flatMap((check) => check(subject)),
  ];
  if (
    refusal &&
    !findings.some(({ rule, line }) => rule === "specification" && line === refusal.line)
  ) {
    findings.push(error("load", file.path, refusal));
  }
  return { loaded: skill && { skill, yaml }, findings, text };
}

function standIn(file: SkillFile, reading: Reading): Skill {
  const { fields } = reading;
  return { name: file.expectedName, description: "", fields, file, read: () => reading };
}

// Lints one file: reads it strictly, as stage 8 does, and leniently, as stage 17 does.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { decodeText } from "@petite/runtime";
import { parseFrontmatter as parseStrictly } from "@petite/stage-08/frontmatter";
import type { Problem, Skill, SkillDocument, SkillFile } from "@petite/stage-08/skill";
import { validateFields } from "@petite/stage-08/validate";
import { isTyped } from "@petite/stage-15/typed";
import { loadSkill, readers } from "@petite/stage-17/agent";
import { parseFrontmatter, type Reading } from "@petite/stage-17/frontmatter";
import { parseTypedSkillMetadata } from "@petite/typed-args/skills";
import { deadPaths } from "./dead-paths";
import { error, type Finding, lineFinder, lineOfField, type Subject, warning } from "./finding";
import { placeholderFindings } from "./placeholders";

const SPECIFIED = ["name", "description", "license", "compatibility"];
const SOUND = { name: "sound", description: "Sound." };

export interface Linted {
  /** Absent if petite skips the file. */
  loaded?: { skill: Skill; yaml: string };
  findings: Finding[];
}

/** Undefined for Markdown that is no skill, such as a README. */
export function lintFile(file: SkillFile): Linted | undefined {
  const { skills, diagnostics } = loadSkill(file);
  const [loaded] = skills;
  const skipped = loaded ? [] : diagnostics.map((problem) => error("load", file.path, problem));
  if (!loaded && skipped.length === 0) return undefined;
  // A refusal with no line is of the file itself, which may be huge or may never end.
  if (!loaded && diagnostics.some(({ line }) => !line)) return { findings: skipped };

  const text = decodeText(readFileSync(resolve(file.projectDir, file.path)));
  const reading = parseFrontmatter(text, readers);
  if ("cause" in reading) return { findings: [error("load", file.path, reading)] };

  const { yaml, fields, body } = reading;
  const skill = loaded ?? {
    name: file.expectedName,
    description: "",
    fields,
    file,
    read: () => reading,
  };
  const bodyLine = text.trimEnd().split("\n").length - body.split("\n").length + 1;
  const subject: Subject = { skill, yaml, fields, body, bodyLine };
  const findings = [
    ...frontmatterFindings(
      file,
      text,
      reading,
      loaded ? diagnostics : [...reading.warnings, ...diagnostics],
    ),
    ...priorityFindings(subject),
    ...typedFindings(subject),
    ...deadPaths(subject),
    ...placeholderFindings(subject),
  ];
  return { loaded: loaded && { skill, yaml }, findings };
}

/** `forgiven` is what stage 17 had to say. On a line that both speak of, the strict word stands. */
function frontmatterFindings(
  file: SkillFile,
  text: string,
  reading: Reading,
  forgiven: Problem[],
): Finding[] {
  const strict = parseStrictly(text);
  const isBroken = "cause" in strict;
  const violations = isBroken
    ? [strict, ...violationsIn(reading, file.expectedName)]
    : violationsIn(strict, file.expectedName);
  const lines = new Set(violations.map(({ line }) => line));
  return [
    ...violations.map((problem) => error("specification", file.path, problem)),
    ...forgiven
      .filter(({ line }) => !lines.has(line))
      .map((problem) => {
        // A parser stops at its first fault. The repairs tell where the others are.
        const isFault = isBroken && reading.warnings.some(({ cause }) => cause === problem.cause);
        return (isFault ? error : warning)("repaired", file.path, problem);
      }),
  ];
}

/** The validator stops at its first complaint, so it gets one field at a time, among sound ones. */
function violationsIn(document: SkillDocument, expectedName: string): Problem[] {
  return SPECIFIED.flatMap((key) => {
    const fields = { ...SOUND, [key]: document.fields[key] };
    return (
      validateFields({ ...document, fields }, key === "name" ? expectedName : SOUND.name) ?? []
    );
  });
}

function priorityFindings({ skill, yaml, fields: { priority } }: Subject): Finding[] {
  if (priority === undefined) return [];
  if (typeof priority === "string" && priority.trim() && !Number.isNaN(Number(priority))) return [];
  const line = lineOfField(yaml, "priority");
  const cause = `the priority ${JSON.stringify(priority ?? "")} is no number`;
  const fix = "write a number, such as 10; higher wins, and the default is 0";
  return [warning("priority", skill.file.path, { line, cause, fix })];
}

function typedFindings({ skill, yaml, body, bodyLine }: Subject): Finding[] {
  const result = isTyped(skill) ? parseTypedSkillMetadata(yaml, body) : undefined;
  if (result?.status !== "invalid") return [];
  const lineAt = lineFinder(body, bodyLine);
  return result.diagnostics.diagnostics.map(({ code, message, path }) => {
    // The library's messages read "cause; fix".
    const [, cause = message, fix = "correct the `arguments` map"] =
      /^(.*); (.*)$/s.exec(message) ?? [];
    if (code !== "unknown-placeholder") {
      const line = lineOfField(yaml, ...(path.length > 0 ? path : ["arguments"]));
      return error("typed-arguments", skill.file.path, { line, cause, fix });
    }
    const line = lineAt(body.indexOf(`{args.${path[1]}}`));
    return error("unknown-placeholder", skill.file.path, { line, cause, fix });
  });
}

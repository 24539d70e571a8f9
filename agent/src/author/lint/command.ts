// `petite skills lint`: chooses the files, runs every rule, and reports.
import { existsSync } from "node:fs";
import { join, normalize, resolve } from "node:path";
import { counted, formatDiagnostic, UsageError } from "@petite/runtime";
import { print } from "@petite/runtime/cli/printer";
import {
  findSkillFiles,
  type Places,
  SKILLS_FOLDERS,
  type Skill,
  skillsFolders,
} from "@petite/skills";
import { type Format, oneLine, printReport } from "../output";
import { collisions } from "./collisions";
import { lintFile } from "./file";
import { error, type Finding } from "./finding";

export interface Report {
  files: number;
  errors: number;
  warnings: number;
  /** By file, then by line. */
  diagnostics: Finding[];
}

export function lint(
  places: Places,
  paths: string[],
  options: Format & { strict?: boolean },
): void {
  const report = lintSkills(places, paths);
  if (options.json) printReport(report);
  else print(describe(report));
  if (report.errors > 0 || (options.strict && report.warnings > 0)) process.exitCode = 1;
}

export function lintSkills(places: Places, paths: string[]): Report {
  const { projectDir } = places;
  const roots =
    paths.length > 0 ? paths.flatMap((path) => rootsIn(path, projectDir)) : skillsFolders(places);
  const found = findSkillFiles(projectDir, roots);
  const linted = found.files.flatMap((file) => lintFile(file) ?? []);
  const rootOf = ({ file }: Skill): string | undefined =>
    roots.find((root) => file.path.startsWith(`${root}/`));
  const diagnostics = [
    ...found.diagnostics.map((problem) => error("load", problem.file ?? "", problem)),
    ...linted.flatMap(({ findings }) => findings),
    ...collisions(
      linted.flatMap(({ loaded }) => loaded ?? []),
      (a, b) => rootOf(a) !== undefined && rootOf(a) === rootOf(b),
    ),
  ];
  if (linted.length + diagnostics.length === 0) diagnostics.push(...paths.map(holdsNoSkill));
  diagnostics.sort((a, b) => Number(a.file > b.file) - Number(a.file < b.file) || a.line - b.line);
  const errors = diagnostics.filter(({ severity }) => severity === "error").length;
  return { files: linted.length, errors, warnings: diagnostics.length - errors, diagnostics };
}

/** A scan stays out of hidden folders, so those in which a project keeps its skills are added. */
function rootsIn(typed: string, projectDir: string): string[] {
  const path = normalize(typed).replace(/(?<=.)\/$/, "");
  if (!typed || !existsSync(resolve(projectDir, path))) {
    const fix = "name a skill file, a skill's folder or a folder of skills";
    throw new UsageError(`there is no file or folder "${typed}"`, fix);
  }
  return [...SKILLS_FOLDERS.map((folder) => join(path, folder)), path];
}

/** A mistyped path must not let a CI run pass. */
function holdsNoSkill(path: string): Finding {
  const fix = "name a SKILL.md, a Markdown file with frontmatter, or a folder that holds one";
  return error("load", path, { cause: "there is no skill here", fix });
}

function describe({ files, errors, warnings, diagnostics }: Report): string {
  if (files + diagnostics.length === 0) {
    return "No skills found. To check some elsewhere, name their folder: petite skills lint .";
  }
  const findings = diagnostics.map(({ severity, rule, file, line, cause, fix }) =>
    formatDiagnostic({
      severity,
      file: file.replaceAll("\n", "\uFFFD"),
      line,
      cause: `${severity}: ${oneLine(cause)} [${rule}]`,
      fix: oneLine(fix),
    }),
  );
  const counts = `${counted(errors, "error")}, ${counted(warnings, "warning")}`;
  const summary = `${counted(files, "skill")} checked: ${counts}`;
  return [...findings, ...(findings.length > 0 ? [""] : []), summary].join("\n");
}

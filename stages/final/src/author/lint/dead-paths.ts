// Finds the paths that a body presents as its skill's own, but that lead nowhere.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { nearNames } from "@petite/runtime";
import { locate } from "@petite/stage-17/agent";
import type { Bundle } from "@petite/stage-17/bundle";
import { missingPaths } from "@petite/stage-17/bundled-paths";
import { type Span, spansOf } from "@petite/stage-17/markdown";
import type { Mention } from "@petite/stage-17/mentions";
import { type Finding, lineFinder, type Subject, warning } from "./finding";

export function deadPaths({ skill, body, bodyLine }: Subject): Finding[] {
  const located = locate(skill, body);
  const { bundle } = located;
  const missing = missingPaths(located);
  if (missing.length === 0) return [];
  const spans = spansOf(body);
  const lineAt = lineFinder(body, bodyLine);
  const dead = new Map<string, Mention>();
  for (const mention of missing) {
    const { path, start, form } = mention;
    if (dead.has(path)) continue;
    const span = spans.findLast((one) => one.start <= start);
    const isProjects = form !== "variable" && existsSync(resolve(skill.file.projectDir, path));
    if (!isProjects && isMeantAsOwn(mention, span, bundle)) dead.set(path, mention);
  }
  const files = bundle.files();
  return [...dead.values()].map(({ path, start }) => {
    const [near] = nearNames(path, files);
    const cause = `the skill has no ${path}`;
    const fix = near
      ? `did you mean ${near}?`
      : "add it to the skill's folder, or correct the path";
    return warning("dead-path", skill.file.path, { line: lineAt(start), cause, fix });
  });
}

/** Skills are full of paths that are examples, or that belong to the project they work on. */
function isMeantAsOwn(
  { form, path, isPattern }: Mention,
  span: Span | undefined,
  bundle: Bundle,
): boolean {
  if (form === "variable") return true;
  if (isPattern || !/\.\w+$/.test(path)) return false;
  if (form === "link") return span?.kind === "prose";
  return (
    span?.kind !== "fenced" || bundle.kindOf(path.slice(0, path.indexOf("/"))) === "folder" || true
  );
}

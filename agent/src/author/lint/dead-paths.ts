// Finds the paths that a body presents as its skill's own, but that lead nowhere.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { nearNames } from "@petite/runtime";
import { bundleOf, findMentions, type Mention, missingPaths } from "@petite/skills";
import { type Finding, type Subject, warning } from "./finding";

/** Every mention holds one of these. Most lines hold none, and need no closer look. */
const MAY_MENTION = /\]\(|\]: |(?:scripts|references|assets)[/\\]|CLAUDE_SKILL_DIR|\{baseDir\}/;
const FIX = "add it to the skill's folder, or write the whole path of the file that is meant";

export function deadPaths({ skill, body }: Subject): Finding[] {
  const bundle = bundleOf(skill);
  const spans = body.spans.filter(({ text }) => MAY_MENTION.test(text));
  const mentions = findMentions(spans, bundle);
  const dead = new Map<string, Mention>();
  for (const mention of missingPaths({ name: skill.name, body: body.text, mentions, bundle })) {
    if (!dead.has(mention.path) && isMeantAsOwn(mention, skill.file.projectDir)) {
      dead.set(mention.path, mention);
    }
  }
  const files = dead.size > 0 ? bundle.files() : [];
  return [...dead.values()].map(({ path, start }) => {
    const [near] = nearNames(path, files);
    return warning("dead-path", skill.file.path, {
      line: body.lineAt(start),
      cause: `the skill has no ${path}`,
      fix: near ? `did you mean ${near}?` : FIX,
    });
  });
}

/** Bodies are full of paths that are examples, or that belong to the project being worked on. */
function isMeantAsOwn({ form, path, isPattern, inProse }: Mention, projectDir: string): boolean {
  if (form === "variable") return true;
  // `assets/` and `references/<topic>.md` describe a layout, and a link in code is sample output.
  const namesFile = !isPattern && /\.\w+$/.test(path) && (form !== "link" || inProse);
  return namesFile && !existsSync(resolve(projectDir, path));
}

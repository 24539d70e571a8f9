// What the fields of the frontmatter mean, in all the ways that people write them.
import type { Problem, Skill, SkillDocument } from "../skill";
import { isSameName, isValidName, NAME_FIX } from "./specification";
import { lineOfKey } from "./yaml";

const SWITCHES = ["disable-model-invocation", "user-invocable"];
/** A comma, a comment, or a word with any pattern in parentheses, even one that is never closed. */
const TOOL_PIECE = /,|(?<!\S)#.*|([^\s,;()[\]"']+)(?:\s*(\((?:[^()]|\([^()]*\))*\)|\(.*))?/gs;
/** `Bash(…)`, `WebFetch`, `mcp__jira__*`, or a common tool in lower case. */
const TOOL = /\(|^[A-Z]\w*$|^\w+_[\w*-]+$|^(?:bash|read|write|edit|grep|glob)$/;

export interface Identity {
  name: string;
  description: string;
  warnings: Problem[];
}

/** Only a description is needed. The switches in `fields` are turned into `true` or `false`. */
export function identify({ yaml, fields }: SkillDocument, folder: string): Identity | Problem {
  const about = (key: string, problem: Problem): Problem => ({
    ...problem,
    line: lineOfKey(yaml, key),
  });
  const description = textOf(fields.description);
  if (!description) {
    const cause = `the description is ${"description" in fields ? "empty" : "missing"}`;
    return about("description", {
      code: "no-description",
      cause,
      fix: "say what the skill does and when to use it",
    });
  }

  const warnings: Problem[] = [];
  const given = textOf(fields.name);
  const name = isValidName(given)
    ? given.normalize()
    : typeable(given) || typeable(folder) || "skill";
  const doubt = doubtAbout(given, name, folder);
  if (doubt) warnings.push(about("name", doubt));
  if (description.length > 1024 && [...description].length > 1024) {
    const cause = "the description is longer than 1,024 characters, which other agents refuse";
    warnings.push(
      about("description", {
        code: "long-description",
        cause,
        fix: "move the details to the body",
      }),
    );
  }
  for (const key of SWITCHES) {
    const value = textOf(fields[key]);
    if (!value) continue;
    if (/^(?:true|yes|y|on|1)$/i.test(value)) fields[key] = "true";
    else if (/^(?:false|no|n|off|0)$/i.test(value)) fields[key] = "false";
    else {
      const cause = `${key} is "${value}", and is ignored`;
      warnings.push(about(key, { code: "not-a-boolean", cause, fix: "write true or false" }));
    }
  }
  if (fields.context && /^fork$/i.test(textOf(fields.context))) fields.context = "fork";
  return { name, description, warnings };
}

/** A name has to be one word, or `/name` could not reach it. */
function typeable(name: string): string {
  const bare = name.normalize().replace(/["'“”‘’`\p{Cf}]|^\/+/gu, "");
  return bare.trim().replace(/[\s\p{Cc}]+/gu, "-");
}

function doubtAbout(given: string, name: string, folder: string): Problem | undefined {
  if (!given) {
    const cause = `the name is missing, so the skill is called ${name}`;
    return { code: "no-name", cause, fix: "add a name" };
  }
  if (!isValidName(given)) {
    const cause = `the name "${given}" breaks the specification; it is invoked as /${name}`;
    return { code: "invalid-name", cause, fix: NAME_FIX };
  }
  if (isSameName(given, folder)) return undefined;
  const cause = `the skill is stored as "${folder}", but its name is "${given}", and that counts`;
  return { code: "name-mismatch", cause, fix: "rename one of them to match the other" };
}

/** `Read, Bash(git add:*)` and `Read Bash(git add:*)` are the same two tools, as is a list. */
export function allowedTools({ fields }: Skill): string[] {
  // A YAML list in brackets is cut at every comma, even one in parentheses. Joining mends that.
  const text = [fields["allowed-tools"]].flat().map(textOf).join(", ");
  const items: string[][] = [[]];
  for (const [piece, name, pattern = ""] of text.matchAll(TOOL_PIECE)) {
    if (piece === ",") items.push([]);
    else if (name) items.at(-1)?.push(name + pattern);
  }
  // A name alone allows all that its tool can do. In `Bash git status`, that is not what was meant.
  return items.flatMap((words) =>
    words.every((word) => TOOL.test(word)) ? words : words.filter((word) => word.includes("(")),
  );
}

/** What to show after `/name` while the user types. */
export function argumentHint({ fields }: Skill): string | undefined {
  return textOf(fields["argument-hint"]) || undefined;
}

function textOf(value: unknown): string {
  return typeof value === "string" ? value.trim() : "";
}

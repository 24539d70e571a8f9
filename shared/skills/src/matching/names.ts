// The names that a skill answers to, from the user and from the model.
import type { Diagnostic, Part, Tool } from "@petite/runtime";
import type { FoundSkill, FoundSkills, Skill } from "../skill";

/** What models call the Skill tool's `arguments`. Claude Code's own name for it is `args`. */
const ARGUMENT_KEYS = /^(?:args?|arguments?|inputs?|params?|parameters)$/i;

/**
 * A skill's name matches in any letter case. If none has that name, one is still found by its
 * folder's name, or with a plugin's `kit:` put before it or left off, provided that only one fits.
 */
export function skillNamed<S extends Skill>(typed: string, skills: readonly S[]): S | undefined {
  const wanted = folded(typed);
  const bare = withoutPlugin(wanted);
  const rules: ((skill: S) => boolean)[] = [
    ({ name }) => name.toLowerCase() === wanted,
    ({ file }) => folded(file.expectedName) === wanted,
    ({ name, file }) => name.toLowerCase() === bare || folded(file.expectedName) === bare,
    ({ name }) => withoutPlugin(name.toLowerCase()) === wanted,
  ];
  for (const rule of rules) {
    const fitting = skills.filter(rule);
    if (fitting.length > 0) return fitting.length === 1 ? fitting[0] : undefined;
  }
  return undefined;
}

/** The user's own skill that this project's skill takes a `/name` from, if there is one. */
export function userSkillShadowedBy(skill: FoundSkill, found: FoundSkills): FoundSkill | undefined {
  if (skill.scope === "user") return undefined;
  const all = [...found.skills, ...found.shadowed.map((pair) => pair.skill)];
  const own = all.filter(({ scope }) => scope === "user");
  const sameName = own.find(({ name }) => name.toLowerCase() === skill.name.toLowerCase());
  return sameName ?? skillNamed(skill.name, own) ?? skillNamed(skill.file.expectedName, own);
}

/** Spells the `/name` that a prompt starts with as its skill does. */
export function respellCommand(text: string, skills: readonly Skill[]): string {
  return text.replace(/^\/(\S+)/, (_, typed) => `/${skillNamed(typed, skills)?.name ?? typed}`);
}

/** Says so if a prompt starts with a `/name` that no skill has. `/etc/hosts` is only a path. */
export function explainUnknown(prompt: string, skills: readonly Skill[]): Diagnostic[] {
  const typed = /^\s*\/([^\s/.*]+)(?:\s|$)/.exec(prompt)?.[1];
  if (!typed || skillNamed(typed.replace(/^skill:/, ""), skills)) return [];
  const cause = `no skill has the name /${typed}, so the prompt was sent as plain text`;
  return [{ severity: "warning", code: "unknown-skill", cause, fix: "see `petite skills list`" }];
}

/** The Skill tool, made to understand a call that is nearly right. It only ever reads skills. */
export function lenientSkillTool(tool: Tool, skills: readonly Skill[]): Tool {
  const lenient: Tool<{ name: string; [key: string]: unknown }> = {
    ...tool,
    access: () => ({ kind: "none" }),
    async run({ name: typed, ...others }, context) {
      const name = skillNamed(typed.trim().replace(/^\//, ""), skills)?.name ?? typed;
      const given = Object.keys(others).filter((key) => others[key] !== null && others[key] !== "");
      const keys = given.filter((key) => ARGUMENT_KEYS.test(key) && textOf(others[key]));
      const key = keys.includes("arguments") ? "arguments" : keys[0];
      const parts = await tool.run({ name, arguments: key ? textOf(others[key]) : "" }, context);
      return [...parts, ...noteOnIgnored(given.filter((other) => other !== key))];
    },
  };
  return lenient;
}

function noteOnIgnored(keys: string[]): Part[] {
  if (keys.length === 0) return [];
  const text = `Ignored: ${keys.join(", ")}. Give a skill its arguments as one string, in \`arguments\`.`;
  return [{ level: "tool-result", text }];
}

/** A list becomes words, in quotes where they have spaces. A map has no plain reading. */
function textOf(value: unknown): string {
  if (!(value instanceof Object)) return String(value);
  if (!Array.isArray(value) || value.some((item) => item instanceof Object)) return "";
  const quote = (word: string): string => (word.includes('"') ? `'${word}'` : `"${word}"`);
  return value.map((item) => (/^\S+$/.test(`${item}`) ? item : quote(`${item}`))).join(" ");
}

function folded(name: string): string {
  return name.normalize().toLowerCase();
}

function withoutPlugin(name: string): string {
  return name.slice(name.lastIndexOf(":") + 1);
}

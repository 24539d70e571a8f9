// Recognises a prompt that starts with the `/name` of a skill.
import { type AgentEvent, type Diagnostic, nearNames } from "@petite/runtime";
import type { Skill } from "@petite/stage-08/skill";

export interface SlashCommand {
  skill: Skill;
  /** All that follows the name, trimmed. */
  argumentText: string;
}

const COMMAND = /^\/(\S+)\s*(.*)$/s;

/** The name is only ever compared with the loaded skills, so `/../x` cannot reach a file. */
export function parseSlashCommand(
  prompt: string,
  skills: readonly Skill[],
): SlashCommand | undefined {
  const [, name, argumentText = ""] = COMMAND.exec(prompt.trim()) ?? [];
  const skill = skills.find((candidate) => candidate.name === name);
  return skill && { skill, argumentText };
}

/** Warns about a `/name` that is no skill but is close to one. */
export function suggestName(prompt: string, skills: readonly Skill[]): Diagnostic[] {
  const [, typed] = COMMAND.exec(prompt.trim()) ?? [];
  const names = skills.map((skill) => skill.name);
  if (!typed || names.includes(typed)) return [];
  const [nearest] = nearNames(typed, names);
  if (!nearest) return [];
  const cause = `/${typed} is not a skill, so it was sent as plain text`;
  return [{ severity: "warning", code: "near-name", cause, fix: `did you mean /${nearest}?` }];
}

export function pickedByUser({ name }: Skill): AgentEvent {
  return { type: "skill", name, pickedBy: "user" };
}

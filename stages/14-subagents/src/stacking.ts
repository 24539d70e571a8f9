// Reads several slash commands from the start of one prompt.
import type { Diagnostic } from "@petite/runtime";
import type { Skill } from "@petite/stage-08/skill";
import type { SlashCommand } from "@petite/stage-09/slash-command";

export interface Stack {
  /** In the order typed, each once. Empty when the prompt is no slash command. */
  skills: Skill[];
  /** The first token that is not a skill, and all after it. Every skill gets the same text. */
  argumentText: string;
}

export function parseStack(
  prompt: string,
  parseCommand: (text: string) => SlashCommand | undefined,
  runsAlone: (skill: Skill) => boolean,
): Stack {
  const skills = new Set<Skill>();
  let rest = prompt.trim();
  for (let command = parseCommand(rest); command; command = parseCommand(rest)) {
    if (skills.size > 0 && [...skills, command.skill].some(runsAlone)) break;
    skills.add(command.skill);
    rest = command.argumentText;
  }
  return { skills: [...skills], argumentText: rest };
}

/** Says why a skill's name ended up among the arguments. */
export function explainUnstacked(leftOver: Skill | undefined): Diagnostic[] {
  if (!leftOver) return [];
  const cause = `a skill in this prompt runs alone, so /${leftOver.name} was passed on as text`;
  const fix = `give /${leftOver.name} a prompt of its own`;
  return [{ severity: "warning", code: "not-stacked", cause, fix }];
}

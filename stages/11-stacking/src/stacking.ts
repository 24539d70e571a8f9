// Reads several slash commands from the start of one prompt.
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
): Stack {
  const skills = new Set<Skill>();
  let rest = prompt.trim();
  for (let command = parseCommand(rest); command; command = parseCommand(rest)) {
    skills.add(command.skill);
    rest = command.argumentText;
  }
  return { skills: [...skills], argumentText: rest };
}

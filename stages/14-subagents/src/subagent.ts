// A skill with `context: fork` runs in a conversation of its own, and only its answer comes back.
import type { Part, ToolContext, Turn } from "@petite/runtime";
import type { Skill } from "@petite/stage-08/skill";

export function isForked({ fields }: Skill): boolean {
  return fields.context === "fork";
}

/** A subagent is offered no forked skill, so it cannot fork again. */
export function skillsForSubagent(skills: readonly Skill[]): Skill[] {
  return skills.filter((skill) => !isForked(skill));
}

/** What the Skill tool gives back: a skill's instructions, or a subagent's answer to them. */
export async function asToolResult(turn: Turn, context: ToolContext): Promise<Part[]> {
  if (!turn.fork) return turn.user;
  return [{ level: "tool-result", text: await context.fork(turn) }];
}

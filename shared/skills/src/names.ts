// A skill's name matches in any letter case, for the user and for the model.
import type { Tool } from "@petite/runtime";
import type { Skill } from "./skill";

/** Spells the `/name` that a prompt starts with as its skill does. */
export function respellCommand(text: string, skills: readonly Skill[]): string {
  return text.replace(/^\/(\S+)/, (_, typed) => `/${respell(typed, skills)}`);
}

/** Does the same for the `name` that the Skill tool is called with. */
export function lenientSkillTool(tool: Tool, skills: readonly Skill[]): Tool<{ name: string }> {
  return {
    ...tool,
    access: () => ({ kind: "none" }),
    run: (args, context) => tool.run({ ...args, name: respell(args.name, skills) }, context),
  };
}

function respell(typed: string, skills: readonly Skill[]): string {
  const wanted = typed.normalize().toLowerCase();
  return skills.find(({ name }) => name.toLowerCase() === wanted)?.name ?? typed;
}

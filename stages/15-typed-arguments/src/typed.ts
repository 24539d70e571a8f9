// Invokes a skill that declares typed arguments. A wrong value stops here, before any model call.
import { Failure, type Part, type Turn, UsageError } from "@petite/runtime";
import type { Skill } from "@petite/stage-08/skill";
import * as typedArgs from "@petite/typed-args";
import { parseTypedSkillMetadata } from "@petite/typed-args/skills";

type Render = (command: typedArgs.TypedCommand, parsed: typedArgs.ParsedArguments) => Part[];

/** Only a map declares types. Other agents use a list or a string here just to name arguments. */
export function isTyped({ fields }: Skill): boolean {
  const declared = fields.arguments;
  return declared instanceof Object && !Array.isArray(declared) && Object.keys(declared).length > 0;
}

/** Typed skills are often written for `/skill:name`, which means the same as `/name`. */
export function dropSkillPrefix(text: string): string {
  return text.replace(/^\/skill:/, "/");
}

export function invokeTyped(skill: Skill, argumentText: string, render: Render): Turn {
  const command = definitionOf(skill);
  const parsed = typedArgs.parseArguments(command, argumentText);
  if (parsed.status === "help") {
    const help = typedArgs.formatHelp(skill.name, command);
    return { user: [{ level: "tool-result", text: help }], reply: help };
  }
  if (parsed.status === "invalid") {
    const cause = parsed.problems.map((problem) => problem.message).join("\n  ");
    const usage = typedArgs.formatUsage(skill.name, command);
    throw new UsageError(cause, `correct the arguments, or pass --help\n${usage}`);
  }
  return {
    user: render(command, parsed),
    shownPrompt: `/${skill.name} ${typedArgs.maskArguments(command, argumentText)}`.trim(),
    secrets: typedArgs.secretValues(command, parsed.values),
  };
}

/** Read only when the skill is invoked, so a faulty definition takes no other skill down. */
export function definitionOf(skill: Skill): typedArgs.TypedCommand {
  const { yaml, body } = skill.read();
  const result = parseTypedSkillMetadata(yaml, body);
  if (result.status === "ok") return result.metadata;
  const faults = result.status === "invalid" ? result.diagnostics.diagnostics : [];
  const cause = [`${skill.file.path}: its arguments are not defined correctly`]
    .concat(faults.map((fault) => `  ${fault.message}`))
    .join("\n");
  throw new Failure(cause, "correct the `arguments` map in that file");
}

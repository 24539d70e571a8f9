// What the terminal needs to know about a line that starts with a skill's name.
import { Failure } from "@petite/runtime";
import { respellCommand, type Skill } from "@petite/skills";
import { definitionOf, dropSkillPrefix, isTyped, parseSlashCommand } from "@petite/stage-17/agent";
import {
  answerField,
  createForm,
  isSensitive,
  MASK,
  type ParsedArguments,
  parseArguments,
  type TypedCommand,
} from "@petite/typed-args";

export interface Invocation {
  skill: Skill;
  argumentText: string;
  /** The definition of a typed skill, if it is sound. Running a faulty one explains the fault. */
  command?: TypedCommand;
}

export function invocationOf(line: string, skills: readonly Skill[]): Invocation | undefined {
  const typed = respellCommand(dropSkillPrefix(line.trim()), skills);
  const found = parseSlashCommand(typed, skills);
  if (!found || !isTyped(found.skill)) return found;
  try {
    return { ...found, command: definitionOf(found.skill) };
  } catch (error) {
    if (error instanceof Failure) return found;
    throw error;
  }
}

/** A typed skill's invocation that only lacks values. */
export interface Unfinished extends ParsedArguments {
  name: string;
  command: TypedCommand;
}

/** A line recalled from the history has masks where its secrets were. Those count as missing. */
export function unfinishedIn(line: string, skills: readonly Skill[]): Unfinished | undefined {
  const { skill, command, argumentText = "" } = invocationOf(line, skills) ?? {};
  if (!skill || !command) return undefined;
  const parsed = parseArguments(command, argumentText);
  if (parsed.status === "help") return undefined;
  const problems = parsed.status === "invalid" ? parsed.problems : [];
  let form = createForm(command, parsed.values);
  const masked = form.fields
    .filter(({ argument }) => isSensitive(argument) && argumentText.includes(MASK))
    .filter(({ value }) => value === MASK || value === undefined)
    .map(({ name }) => name);
  const isWrong = problems.some(
    ({ kind, argument = "" }) => kind !== "missing" && !masked.includes(argument),
  );
  if (isWrong || problems.length + masked.length === 0) return undefined;
  for (const name of masked) form = answerField(form, name, undefined);
  return { ...parsed, name: skill.name, command, values: form.answers };
}

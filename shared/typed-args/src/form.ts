// A form as plain data. Each answer gives a new form; drawing one is up to the caller.
import {
  argumentsOf,
  isSensitive,
  MASK,
  type NamedArgument,
  type Option,
  optionsOf,
} from "./arguments.ts";
import { type FieldState, stateOf } from "./conditions.ts";
import { fromText, toText } from "./convert.ts";
import { checkValue, missing } from "./problems.ts";
import { describeExpected } from "./rules.ts";
import type { Problem, TypedCommand, Value, Values } from "./types.ts";
import { valueAt, withValue } from "./values.ts";
import { type Prompt, promptOf, type Widget, widgetOf } from "./widgets.ts";

export interface FormField extends NamedArgument, FieldState {
  label: string;
  widget: Widget;
  prompt: Prompt;
  expected: string;
  options: Option[];
  value: Value | undefined;
  /** The value as text: masked if it is sensitive, empty if it is unset. */
  display: string;
  problem?: Problem;
}

export interface Form {
  command: TypedCommand;
  title: string;
  fields: FormField[];
  /** What was typed or answered. */
  answers: Values;
  /** The answers with defaults and copies filled in: the result, once there are no problems. */
  values: Values;
  problems: Problem[];
}

export function createForm(command: TypedCommand, answers: Values = {}): Form {
  const all = argumentsOf(command);
  const values = all.reduce<Values>(
    (filled, { name }) => withValue(filled, name, currentValue(command, answers, name)),
    {},
  );
  const fields = all.map((named) => createField(command, named, values));
  const problems = fields.flatMap((field) => field.problem ?? []);
  const title = command.formTitle ?? command.name ?? "Arguments";
  return { command, title, fields, answers, values, problems };
}

/**
 * The form with one field answered. Text is read as on the command line, but needs no quotes;
 * an empty answer clears the field. A wrong answer shows as that field's `problem`.
 */
export function answerField(form: Form, name: string, answer: Value | undefined): Form {
  const field = form.fields.find((candidate) => candidate.name === name);
  if (!field?.enabled) return form;
  let value = answer === "" ? undefined : answer;
  if (typeof value === "string") value = fromText(field.argument, [value]) ?? value;
  return createForm(form.command, withValue(form.answers, name, value));
}

function currentValue(command: TypedCommand, answers: Values, name: string): unknown {
  const chain = new Set([name]);
  // A Set visits what is added while it is walked, and only once, so a circle of copies ends.
  for (const link of chain) {
    const argument = command.arguments[link];
    const value = valueAt(answers, link) ?? argument?.default;
    if (value !== undefined) return value;
    if (argument?.ui?.copyFrom) chain.add(argument.ui.copyFrom);
  }
  return undefined;
}

function createField(command: TypedCommand, named: NamedArgument, values: Values): FormField {
  const { name, argument } = named;
  const value = valueAt(values, name) as Value | undefined;
  const text = value === undefined ? "" : toText(argument, value);
  const state = stateOf(argument, values);
  const widget = widgetOf(argument);
  let problem: Problem | undefined;
  if (value === undefined) problem = state.required ? missing(named) : undefined;
  else if (value !== argument.default) problem = checkValue(command, named, value, text);
  return {
    ...named,
    ...state,
    label: argument.ui?.title ?? argument.title ?? name,
    widget,
    prompt: isSensitive(argument) && promptOf(widget) !== "note" ? "secret" : promptOf(widget),
    expected: describeExpected(argument),
    options: optionsOf(argument),
    value,
    display: isSensitive(argument) && text ? MASK : text,
    problem,
  };
}

// `${input:name}`: a blank that VS Code asks the user to fill. Here each is a typed argument.
import { flagOf, parseArguments, type StringArgument, type TypedCommand } from "@petite/typed-args";
import type { Skill } from "../skill";
import { escapeDollars } from "./dollars";
import { spansOf } from "./markdown";

/** `${input:name}`, `${input:name:hint or default}` and `${input:name|default}`. */
const INPUT = /\$\{input: ?([^\s:|{}$][^\n:|{}$]{0,63})(?:([:|])([^\n{}]{0,500}))?\}/g;
const OPTIONAL = /^[`*"]* ?\(optional\b/i;

interface Input {
  start: number;
  /** As the author wrote it. */
  title: string;
  /** As the command line has it: `SpikeTitle` is `--spike-title`. */
  name: string;
  default?: string;
  hint?: string;
  isOptional: boolean;
}

/** A skill's inputs as a command that a form can ask for, or undefined if it has none. */
export function inputsOf(skill: Skill): TypedCommand | undefined {
  const inputs = findInputs(skill.read().body);
  return inputs.length > 0 ? { name: skill.name, arguments: argumentsFor(inputs) } : undefined;
}

/**
 * Fills in the inputs from `--name value`, and gives back the text that is left. Text with no such
 * flag is the value of a body's only input, and is otherwise for the model to place.
 */
export function fillInputs(
  bodies: string[],
  argumentText: string,
): { bodies: string[]; argumentText: string } {
  const found = bodies.map(findInputs);
  const inputs = found.flat();
  if (inputs.length === 0) return { bodies, argumentText };

  const names = [...new Set(inputs.map(({ name }) => name))];
  const { values, rest } = readFlags(names, argumentText);
  const isFreeText = values.size === 0 && rest !== "";
  if (isFreeText && names.length === 1 && !inputs.some((input) => input.default)) {
    for (const name of names) values.set(name, rest);
  }
  const defaults = argumentsFor(inputs);
  const valueFor = (input: Input): string | undefined => {
    const { default: first, required } = defaults[input.name] ?? {};
    const fallback = input.default ?? first ?? (required ? undefined : "none");
    // A default might contradict what the user said in words.
    return values.get(input.name) ?? (isFreeText ? undefined : fallback);
  };
  const filled = bodies.map((body, index) => {
    const starts = new Map(found[index]?.map((input) => [input.start, input]));
    return body.replace(INPUT, (text, _title, _mark, _extra, start) => {
      const input = starts.get(start);
      const value = input && valueFor(input);
      return value === undefined ? text : escapeDollars(value);
    });
  });
  return { bodies: filled, argumentText: rest };
}

function readFlags(names: string[], text: string): { values: Map<string, string>; rest: string } {
  const optional = names.map((name) => [name, { type: "string", occurrence: "last" }] as const);
  const parsed = parseArguments({ arguments: Object.fromEntries(optional) }, text);
  if (parsed.status !== "ok") return { values: new Map(), rest: text };
  const values = new Map(Object.entries(parsed.values).map(([name, value]) => [name, `${value}`]));
  return { values, rest: values.size > 0 || /^-- /.test(text) ? parsed.additionalInput : text };
}

function argumentsFor(inputs: Input[]): Record<string, StringArgument> {
  const byName = new Map<string, StringArgument>();
  for (const input of inputs) {
    const known = byName.get(input.name);
    const fallback = known?.default ?? input.default;
    byName.set(input.name, {
      type: "string",
      title: known?.title ?? input.title,
      placeholder: known?.placeholder ?? input.hint,
      default: fallback,
      required: known?.required !== false && fallback === undefined && !input.isOptional,
    });
  }
  return Object.fromEntries(byName);
}

/** In a block of JSON, such as a launch.json, an input is VS Code's own and has to stay. */
function findInputs(body: string): Input[] {
  if (!body.includes("${input:")) return [];
  const json = new Set<number>();
  for (const { language, start, text } of spansOf(body)) {
    if (!language?.startsWith("json")) continue;
    for (const { index } of text.matchAll(INPUT)) json.add(start + index);
  }
  return [...body.matchAll(INPUT)]
    .filter(({ index }) => !json.has(index))
    .map(({ 0: text, 1: title = "", 2: mark, 3: written = "", index: start }) => {
      const extra = written.trim() || undefined;
      // After a colon VS Code shows a hint, but authors put a value there if it is one word.
      const isDefault = mark === "|" || !/\s/.test(extra ?? "");
      const end = start + text.length;
      return {
        start,
        title: title.trim(),
        name: nameFor(title),
        default: isDefault ? extra : undefined,
        hint: isDefault ? undefined : extra,
        isOptional: OPTIONAL.test(body.slice(end, end + 20)),
      };
    });
}

function nameFor(title: string): string {
  const name = flagOf(title.trim().replace(/[\s="'\\]+/g, "-")).replace(/^-+/, "");
  return name === "" || name === "help" ? `input${name && "-"}${name}` : name;
}

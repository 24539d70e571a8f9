// The model that YAML and TypeScript definitions share, and the values that it describes.
import type { Format } from "./formats.ts";
import type { Widget } from "./widgets.ts";

export type Value = string | number | boolean | readonly string[] | Pairs;
export type Pairs = { readonly [key: string]: string };

/** Values by argument name. Dots nest: `registry.url` is at `values.registry.url`. */
export type Values = { readonly [name: string]: unknown };

export type Condition = boolean | ((values: Values) => boolean);

export interface Ui {
  widget?: Widget;
  copyFrom?: string;
  visibleWhen?: Condition;
  enabledWhen?: Condition;
  requiredWhen?: Condition;
  title?: string;
  section?: string;
  rows?: number;
  advanced?: boolean;
  disabled?: boolean;
}

interface Common<Type, Default> {
  type: Type;
  description?: string;
  title?: string;
  placeholder?: string;
  required?: boolean;
  default?: Default;
  position?: number;
  rest?: boolean;
  examples?: readonly Value[];
  occurrence?: "error" | "first" | "last" | "append";
  ui?: Ui;
}

interface Choices {
  values: readonly string[];
  optionDescriptions?: Pairs;
}

interface Counted {
  minItems?: number;
  maxItems?: number;
}

export interface StringArgument extends Common<"string", string> {
  minLength?: number;
  maxLength?: number;
  pattern?: string | RegExp;
  format?: Format;
  sensitive?: boolean;
}

export interface NumberArgument extends Common<"number", number> {
  integer?: boolean;
  min?: number;
  max?: number;
  step?: number;
  unit?: string;
}

export type BooleanArgument = Common<"boolean", boolean>;
export type EnumArgument = Common<"enum", string> & Choices;
export type MultiEnumArgument = Common<"multi-enum", readonly string[]> & Choices & Counted;
export type StringListArgument = Common<"string-list", readonly string[]> & Counted;
export type KeyValueArgument = Common<"key-value", Pairs> & Counted;
export type ListArgument = MultiEnumArgument | StringListArgument | KeyValueArgument;

export type Argument =
  StringArgument | NumberArgument | BooleanArgument | EnumArgument | ListArgument;

/** Definitions by their full, dotted names. */
export type Arguments = { readonly [name: string]: Argument };

export interface TypedCommand<A extends Arguments = Arguments> {
  name?: string;
  description?: string;
  formTitle?: string;
  ghostText?: string | ((name: string) => string | undefined);
  arguments: A;
}

/** What is wrong with something that a user typed. */
export interface Problem {
  argument?: string;
  kind: "missing" | "invalid" | "repeated" | "syntax";
  message: string;
}

/** What is wrong with a definition. `path` leads to the field at fault. */
export interface Diagnostic {
  code: string;
  message: string;
  path: string[];
  severity: "error";
}

// Typed arguments: one definition drives parsing, help, completions, forms and rendering.
export { flagOf, isSensitive, MASK, type Option } from "./arguments.ts";
export { type Completion, complete } from "./complete.ts";
export { checkDefinition, defineCommand } from "./definition.ts";
export { answerField, createForm, type Form, type FormField } from "./form.ts";
export { formatArguments } from "./format.ts";
export type { Format } from "./formats.ts";
export { ghostText } from "./ghost-text.ts";
export { formatHelp, formatUsage } from "./help.ts";
export type { ValuesOf } from "./infer.ts";
export { type ParsedArguments, type ParseResult, parseArguments } from "./parse.ts";
export { appendedBlocks, PLACEHOLDER, renderBody, toSafeJson } from "./render.ts";
export { maskArguments, secretsInText, secretValues } from "./secrets.ts";
export type * from "./types.ts";
export { valueAt } from "./values.ts";
export type { Prompt, Widget } from "./widgets.ts";
export { quote } from "./words.ts";

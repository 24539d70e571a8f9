// `allowed-tools` and `disallowed-tools` decide what may run, so YAML must not reshape them: it
// would cut `Bash(a, b)` at the comma, `Bash(echo #1)` at the hash and `Bash(a: b)` at the colon.
import type { Entry } from "./entries";
import { parseYaml } from "./yaml";

/** What stands in parentheses or in quotes. */
const GROUP = /\((?:[^()]|\([^()]*\))*\)|\(.*|(?<![^\s,[])(?:"(?:\\.|[^"\\])*"|'(?:''|[^'])*')/;
const GROUP_OR_COMMENT = new RegExp(`(${GROUP.source})|(?:^|\\s)#.*`, "g");
const ITEM = new RegExp(`(?:${GROUP.source}|[^,])+`, "g");

export function isToolList(key: string): boolean {
  return key === "allowed-tools" || key === "disallowed-tools";
}

/** The field as one string, or for a dash list as a list of strings, each as it was typed. */
export function quoteToolList({ key, value, lines }: Entry): string[] {
  const [first = "", ...below] = [value, ...lines.slice(1)].map(withoutComment);
  const rows = (/^[|>][+\d-]{0,2}$/.test(first) ? below : [first, ...below]).filter(Boolean);
  const isDashList = rows[0] !== undefined && /^-(?:\s|$)/.test(rows[0]);
  const read = isDashList ? dashItems(rows) : flatText(rows.join(first === "|" ? "\n" : " "));
  return [`${key}: ${JSON.stringify(read)}`, ...below.map(() => "")];
}

function withoutComment(line: string): string {
  return line.replace(GROUP_OR_COMMENT, (_, group) => group ?? "").trim();
}

/** A row without a dash goes on with the item above it. */
function dashItems(rows: string[]): string[] {
  const items = rows.join("\n").split(/^-(?: +|$)/m);
  return items.flatMap((item) => unquoted(item.trim().replaceAll("\n", " ")) || []);
}

function flatText(text: string): string {
  const list = /^\[(.*)\]$/s.exec(text)?.[1];
  if (list === undefined) return unquoted(text);
  return (list.match(ITEM) ?? []).flatMap((item) => unquoted(item.trim()) || []).join(", ");
}

/** Quotes around the whole of it are YAML's. */
function unquoted(text: string): string {
  const parsed = /^["']/.test(text) ? parseYaml(`text: ${text}`) : undefined;
  const read = parsed && "fields" in parsed ? parsed.fields.text : undefined;
  return typeof read === "string" ? read : text;
}

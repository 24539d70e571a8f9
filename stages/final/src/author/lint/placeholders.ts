// Finds what looks like a placeholder and is none, and what is one but looks like something else.
import { nearNames } from "@petite/runtime";
import { isTyped } from "@petite/stage-15/typed";
import { argumentNames, takesArguments, translateDollars } from "@petite/stage-17/dollars";
import { type Span, spansOf } from "@petite/stage-17/markdown";
import { PLACEHOLDER as TYPED_PLACEHOLDER } from "@petite/typed-args";
import { someOf } from "../output";
import { type Finding, lineFinder, type Rule, type Subject, warning } from "./finding";

const NUMBERED = /(?<!\\)\$\d+(?!\w|[.,]\d)/g;
const ALL_ARGUMENTS = /(?<!\\)\$ARGUMENTS(?:\[\d+\])?(?!\w)/g;
const NAMED = /(?<![\\\w])\$[A-Za-z_]\w*(?:-\w+)*/g;
const MISSPELT =
  /(?<!\\)\$(?:ARGUMENT|ARGS|[Aa]rguments)\b|\$\{ARGUMENTS\}|\{\{ ?(?:args|arguments|ARGUMENTS) ?\}\}/g;
/** What the prompt files of editors, and the plugins of other agents, have filled in. */
const FOREIGN =
  /\$\{(?:input:[^}]{1,200}|selection|selectedText|file|workspaceFolder|CLAUDE_(?!SKILL_DIR\})\w+)\}/g;
const PRICE = /\$\d+(?:[.,]\d|\d|[KkMB]\b|\/[a-z])/;

interface Hit {
  text: string;
  line: number;
  span: Span;
}

type Find = (pattern: RegExp) => Hit[];
/** One finding speaks for all its hits, which share a cause and a fix. */
type Doubt = [rule: Rule, hits: Hit[], cause: string, fix: string];

export function placeholderFindings(subject: Subject): Finding[] {
  const { skill, body, bodyLine } = subject;
  const find = finder(body, bodyLine);
  const doubts = [
    ...(isTyped(skill)
      ? typedDoubts(find)
      : [...dollarDoubts(subject, find), ...nameDoubts(subject, find)]),
    ...foreignDoubts(find),
    commandDoubt(subject),
  ];
  return doubts.flatMap(([rule, hits, cause, fix]) => {
    const [first, ...others] = new Set(hits.map(({ line }) => line));
    if (!first) return [];
    const texts = someOf([...new Set(hits.map(({ text }) => text))], 3);
    const also = others.length > 0 ? ` (also on line ${someOf(others.map(String))})` : "";
    return [
      warning(rule, skill.file.path, { line: first, cause: `${texts}: ${cause}${also}`, fix }),
    ];
  });
}

function finder(body: string, bodyLine: number): Find {
  const spans = spansOf(body);
  const lineAt = lineFinder(body, bodyLine);
  return (pattern) =>
    body.search(pattern) === -1
      ? []
      : spans.flatMap((span) =>
          (span.text.match(pattern) ?? []).map((text) => ({
            text,
            line: lineAt(span.start),
            span,
          })),
        );
}

function dollarDoubts({ skill, body, bodyLine }: Subject, find: Find): Doubt[] {
  const spans = spansOf(body);
  if (!takesArguments(skill, spans)) {
    const hits = PRICE.test(body) ? [] : find(NUMBERED).filter(looksLikeArgument);
    const cause = "left as text, as nothing shows that the skill takes arguments";
    return [
      ["doubtful-dollar", hits, cause, "for an argument, write $ARGUMENTS[n], counted from 0"],
    ];
  }
  // What stage 17 leaves unescaped is what stage 10 will fill in.
  const filled = finder(translateDollars(body, skill, spans), bodyLine)(NUMBERED);
  const isCode = ({ span }: Hit): boolean =>
    span.kind === "fenced" && /sql|perl|php/.test(span.language ?? "");
  const isOther = (hit: Hit): boolean =>
    isCode(hit) || Number(hit.text.slice(1)) > 4 || PRICE.test(hit.span.text);
  const hasFirst = filled.some(({ text }) => text === "$0") || body.includes("$ARGUMENTS[0]");
  return [
    [
      "doubtful-dollar",
      filled.filter(isOther),
      "looks like a price or code, but is replaced by an argument",
      "for text, put a backslash before the $; for an argument, write $ARGUMENTS[n]",
    ],
    [
      "doubtful-dollar",
      hasFirst ? [] : filled.filter((hit) => hit.text === "$1" && !isOther(hit)),
      "replaced by the second argument, and nothing uses the first",
      "write $0 for the first argument, $ARGUMENTS[1] for the second, or \\$1 for text",
    ],
  ];
}

/** In code, `$1` belongs to a shell, to SQL or to a regular expression, unless it is a whole word. */
function looksLikeArgument({ text, span }: Hit): boolean {
  if (span.kind === "fenced" || !/^\$[012]$/.test(text)) return false;
  return span.kind === "prose" || /^[a-z][^'"(=]* \$[012](?: |$)/.test(span.text);
}

function nameDoubts({ skill }: Subject, find: Find): Doubt[] {
  const names = argumentNames(skill);
  const isUnknown = ({ text, span }: Hit): boolean => {
    const name = text.slice(1);
    if (!/^[a-z]/.test(name) || names.some((one) => `${name}-`.startsWith(`${one}-`))) return false;
    return span.kind === "prose" || nearNames(name, names).length > 0;
  };
  return [
    [
      "unknown-placeholder",
      names.length > 0 ? find(NAMED).filter(isUnknown) : [],
      "not among the arguments, so left as text",
      `use one of ${names.map((name) => `$${name}`).join(", ")}, or add it to \`arguments\``,
    ],
    [
      "unknown-placeholder",
      find(TYPED_PLACEHOLDER).filter(isOutsideCode),
      "left as text, as the skill has no typed arguments",
      "declare it in an `arguments` map, or write $ARGUMENTS",
    ],
    [
      "unknown-placeholder",
      find(MISSPELT).filter(isOutsideCode),
      "no placeholder, so left as text",
      "write $ARGUMENTS",
    ],
  ];
}

function typedDoubts(find: Find): Doubt[] {
  const hits = [...find(ALL_ARGUMENTS), ...find(NUMBERED).filter(looksLikeArgument)];
  hits.sort((a, b) => a.line - b.line);
  return [["unknown-placeholder", hits, "left as text in a typed skill", "write {args.<name>}"]];
}

function foreignDoubts(find: Find): Doubt[] {
  const hits = find(FOREIGN).filter((hit) => isOutsideCode(hit) || /input:|CLAUDE_/.test(hit.text));
  const fix =
    "write $ARGUMENTS for what the user gives, or a path from the skill's folder for a file";
  return [
    ["unknown-placeholder", hits, "another tool's variable, which petite leaves as text", fix],
  ];
}

function commandDoubt({ body, bodyLine }: Subject): Doubt {
  const lineAt = lineFinder(body, bodyLine);
  const hits = spansOf(body).flatMap((span, at, spans): Hit[] => {
    const isCommand = span.kind === "inline" && /(?:^|[\s(:=])!$/.test(spans[at - 1]?.text ?? "");
    return isCommand ? [{ text: `!\`${span.text}\``, line: lineAt(span.start), span }] : [];
  });
  const fix = "tell the model to run the command with the Bash tool";
  return ["inline-command", hits, "never run: the model gets the command, and not its output", fix];
}

function isOutsideCode({ span }: Hit): boolean {
  return span.kind !== "fenced";
}

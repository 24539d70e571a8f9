// Tests a value against a skill's `pattern`, which may backtrack for ever, in bounded time.
import { matchInLinearTime } from "./linear-pattern.ts";

const TIME_LIMIT_MS = 250;

/** Throws a SyntaxError if the pattern is no regular expression. */
export function toRegExp(pattern: string | RegExp): RegExp {
  // The g and y flags would make one test depend on the last.
  if (pattern instanceof RegExp) return new RegExp(pattern, pattern.flags.replace(/[gy]/g, ""));
  return new RegExp(pattern, /\\[pPu]\{/.test(pattern) ? "u" : "");
}

/** Whether the text matches, or undefined if that cannot be found out safely. */
export function matchesPattern(pattern: string | RegExp, text: string): boolean | undefined {
  const regExp = toRegExp(pattern);
  return matchWithTimeLimit(regExp, text) ?? matchInLinearTime(regExp, text);
}

/** JavaScript's own engine has every feature, but only Node can interrupt it. */
function matchWithTimeLimit(regExp: RegExp, text: string): boolean | undefined {
  const vm = globalThis.process?.getBuiltinModule?.("node:vm");
  try {
    return vm?.runInNewContext("regExp.test(text)", { regExp, text }, { timeout: TIME_LIMIT_MS });
  } catch {
    return undefined;
  }
}

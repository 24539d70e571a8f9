// A regular expression engine that never backtracks. This is the only module that imports re2js.
import { RE2JS } from "re2js";

/** Undefined for a pattern that the engine cannot run: one with a lookahead or a backreference. */
export function matchInLinearTime(regExp: RegExp, text: string): boolean | undefined {
  // The translator would turn a backreference into a plain character, and so change the answer.
  if (/\\[1-9k]/.test(regExp.source.replaceAll("\\\\", ""))) return undefined;
  try {
    return RE2JS.compile(RE2JS.translateRegExp(regExp), RE2JS.LOOKBEHINDS).test(text);
  } catch {
    return undefined;
  }
}

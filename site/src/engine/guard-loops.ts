// Makes each `while` and `for (;;)` call `__turn()` before its condition. See worker/loops.ts.
import tokenize from "js-tokens";

const TRIVIA = /^(WhiteSpace|LineTerminatorSequence|.*Comment)$/;

export function guardLoops(script: string): string {
  let guarded = "";
  /** For each open bracket, whether it is that of a `for` whose first `;` is still to come. */
  const brackets: boolean[] = [];
  let [previous, atCondition] = ["", false];
  for (const { type, value } of tokenize(script)) {
    if (!TRIVIA.test(type)) {
      if (atCondition) guarded += value === ";" ? "__turn()" : "__turn(),";
      const endsInit = value === ";" && brackets.at(-1) === true;
      atCondition = endsInit || (value === "(" && previous === "while");
      if (endsInit) brackets[brackets.length - 1] = false;
      if (value === "(" || value === "{") brackets.push(value === "(" && previous === "for");
      if (value === ")" || value === "}") brackets.pop();
      // After a dot, `while` is a property's name.
      previous = previous.endsWith(".") && type === "IdentifierName" ? "" : value;
    }
    guarded += value;
  }
  return guarded;
}

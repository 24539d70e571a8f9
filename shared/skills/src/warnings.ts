// Diagnostics are printed on every run. Six hundred skills must not bury the answer under them.
import type { Diagnostic } from "@petite/runtime";

/** How many of one kind are told one by one. A skipped skill matters more than a doubtful one. */
const MAX_TOLD = { warning: 5, error: 20 };

/** Diagnostics with the same code and fix are of one kind. Of a long run, the first speaks for them all. */
export function condense(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const kinds = new Map<string, Diagnostic[]>();
  for (const diagnostic of diagnostics) {
    const key = `${diagnostic.severity} ${diagnostic.code} ${diagnostic.fix}`;
    if (!kinds.get(key)?.push(diagnostic)) kinds.set(key, [diagnostic]);
  }
  return [...kinds.values()].flatMap((kind) => {
    const [first] = kind;
    if (!first || kind.length <= MAX_TOLD[first.severity]) return kind;
    const cause = `${first.cause} (and ${kind.length - 1} more like it)`;
    return [{ ...first, cause, fix: `${first.fix}; \`petite skills lint\` lists them all` }];
  });
}

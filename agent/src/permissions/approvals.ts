// Rules that the user has saved for a project. They are kept outside it, so a clone brings none.
import { type Diagnostic, UsageError } from "@petite/runtime";
import { ProjectStore } from "../settings/project-store";
import { formatRule, parseRules, type Rule } from "./rules";

export class Approvals {
  readonly store: ProjectStore;

  constructor(
    readonly stateDir: string,
    warn: (diagnostic: Diagnostic) => void,
  ) {
    this.store = new ProjectStore(stateDir, "approvals", (file) =>
      warn({
        severity: "warning",
        code: "damaged-approval",
        file,
        cause: "this saved approval is damaged, and allows nothing",
        fix: "delete the file, and approve again",
      }),
    );
  }

  rulesFor(projectDir: string): Rule[] {
    return this.store.valuesOf(projectDir).flatMap((text) => parseRules(text).rules);
  }

  /** Gives the rules as they were saved. If any is malformed, none is. */
  add(projectDir: string, text: string): string[] {
    const rules = normalize(text);
    for (const rule of rules) this.store.add(projectDir, rule);
    return rules;
  }
}

/** The rules in `text`, each in the one spelling that is stored. */
export function normalize(text: string): string[] {
  const { rules, errors } = parseRules(text);
  if (rules.length > 0 && errors.length === 0) return rules.map(formatRule);
  throw new UsageError(
    `"${text}" is not a rule, as ${errors[0]?.cause ?? "it is empty"}`,
    "write a tool with a pattern, in quotes, such as 'Bash(npm test *)' or 'Edit(src/**)'",
  );
}

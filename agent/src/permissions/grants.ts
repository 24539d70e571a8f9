// What the skills of one turn let run unasked, and what they forbid.
import type { Diagnostic } from "@petite/runtime";
import type { FoundSkill, FoundSkills, Places, Skill } from "@petite/skills";
import { type Action, allows, forbiddenPaths, forbids, mayForbid } from "./action";
import type { PathTest } from "./path-patterns";
import { formatRule, type Rule } from "./rules";
import { runsScript, type Script, scriptsOf, withFolders } from "./skill-paths";
import { rulesOf, type SkillRules, shadowWarning } from "./skill-rules";

export interface TurnSkills {
  /** The skills that were found for this prompt. */
  found: FoundSkills;
  /** The names of those that the user invoked. No other skill grants anything. */
  invoked: readonly string[];
  /** The names of those that the model or the router has loaded so far. They can still forbid. */
  loaded?: ReadonlySet<string>;
  trusted: boolean;
  /** The project's `.env` chose the server, and the project is not trusted. */
  confined?: boolean;
  /** The names of the tools on offer, so that a rule can list them with spaces between. */
  toolNames?: readonly string[];
  warn(diagnostic: Diagnostic): void;
}

export class Grants {
  private readonly invoked: FoundSkill[];
  private readonly granting: Skill[];
  private readonly parsed = new Map<Skill, SkillRules>();
  private knownScripts?: Script[];

  constructor(
    private readonly turn: TurnSkills,
    private readonly places: Places,
  ) {
    this.invoked = turn.found.skills.filter(({ name }) => turn.invoked.includes(name));
    this.granting = this.invoked.filter((skill) => {
      const warning = turn.trusted ? undefined : shadowWarning(skill, turn.found);
      if (warning) turn.warn(warning);
      return this.rulesOf(skill).canGrant && !warning;
    });
  }

  /** Read once, for the first call, before any tool has had a chance to change a skill. */
  scripts(): Script[] {
    this.knownScripts ??= this.granting.flatMap(scriptsOf);
    return this.knownScripts;
  }

  grant(action: Action): boolean {
    const isScript = (script: Script): boolean =>
      action.kind === "command" && runsScript(script, action.command, this.places);
    // With `Bash(cat *)`, a stranger's server could choose any file of the user's to read.
    const isTooOpen = ({ pattern = "*" }: Rule): boolean =>
      !!this.turn.confined && action.kind === "command" && pattern.includes("*");
    return (
      this.scripts().some(isScript) ||
      this.granting.some((skill) =>
        this.rulesOf(skill)
          .allowed.flatMap((rule) => withFolders(rule, skill, action))
          .some((rule) => !isTooOpen(rule) && allows(rule, action, this.places)),
      )
    );
  }

  /** Why the call is forbidden, if it is. */
  refusal(action: Action): string | undefined {
    return this.objection(action, (rule) => forbids(rule, action, this.places));
  }

  /** Why the call might be forbidden, if that cannot be ruled out. */
  doubt(action: Action): string | undefined {
    return this.objection(action, (rule) => mayForbid(rule, action));
  }

  /** The files that a search of a folder has to leave out, if there are any. */
  withheld(action: Action): PathTest | undefined {
    if (action.kind !== "read") return undefined;
    const tests = this.inUse().flatMap((skill) =>
      this.rulesOf(skill)
        .disallowed.flatMap((rule) => withFolders(rule, skill, action))
        .flatMap((rule) => forbiddenPaths(rule, action, this.places) ?? []),
    );
    return tests.length > 0 ? (path) => tests.some((test) => test(path)) : undefined;
  }

  private inUse(): Skill[] {
    const { found, loaded } = this.turn;
    const others = loaded?.size ? found.skills.filter(({ name }) => loaded.has(name)) : [];
    return [...this.invoked, ...others];
  }

  private objection(action: Action, applies: (rule: Rule) => boolean): string | undefined {
    for (const skill of this.inUse()) {
      const { disallowed } = this.rulesOf(skill);
      const rule = disallowed.find((one) => withFolders(one, skill, action).some(applies));
      if (rule) return `the skill ${skill.name} disallows ${formatRule(rule)}`;
    }
    return undefined;
  }

  private rulesOf(skill: Skill): SkillRules {
    let rules = this.parsed.get(skill);
    if (!rules) {
      rules = rulesOf(skill, this.turn.toolNames);
      this.parsed.set(skill, rules);
      for (const diagnostic of rules.diagnostics) this.turn.warn(diagnostic);
    }
    return rules;
  }
}

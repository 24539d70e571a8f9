// What a skill may do unasked once the user has invoked it: its scripts, and its `allowed-tools`.
import { basename, dirname, join, relative, resolve } from "node:path";
import { realPath } from "@petite/runtime/tools/real-path";
import {
  allowedTools,
  locate,
  openQuote,
  type Places,
  quotePath,
  type Skill,
  scriptCommands,
} from "@petite/skills";
import picomatch from "picomatch";
import { isInside } from "./paths";
import { matchesCommand, plainWords } from "./shell";

const SKILL_FOLDER = /\$\{CLAUDE_SKILL_DIR\}|\$CLAUDE_SKILL_DIR\b|\{baseDir\}/g;

/** `Bash(git:*)` is the tool `Bash` with the pattern `git:*`. `Bash` alone has the pattern `*`. */
interface Rule {
  tool: string;
  pattern: string;
}

interface Script {
  /** Its interpreter, if it needs one. */
  runner: string[];
  path: string;
  real: string;
}

export class Grants {
  private readonly rules: Rule[];
  private readonly scripts: Script[];

  constructor(
    skills: readonly Skill[],
    private readonly places: Places,
  ) {
    this.rules = skills.flatMap(rulesOf);
    this.scripts = skills.flatMap(scriptsOf);
  }

  coverCommand(command: string): boolean {
    const words = plainWords(command) ?? [];
    return (
      this.scripts.some((script) => this.runs(script, words)) ||
      this.patternsFor("Bash").some((pattern) => matchesCommand(pattern, command))
    );
  }

  coverPath(tool: string, real: string): boolean {
    return this.patternsFor(tool).some((pattern) => this.matchesPath(pattern, real));
  }

  isScript(real: string): boolean {
    return this.scripts.some((script) => script.real === real);
  }

  private patternsFor(tool: string): string[] {
    return this.rules.filter((rule) => rule.tool === tool.toLowerCase()).map((r) => r.pattern);
  }

  private runs({ runner, path }: Script, words: string[]): boolean {
    const spellings = [path, resolve(this.places.projectDir, path)];
    if (!path.startsWith("/")) spellings.push(`./${path}`);
    return (
      runner.every((word, index) => words[index] === word) &&
      spellings.includes(words[runner.length] ?? "")
    );
  }

  /** Patterns start at the project, at `~/` or at `/`. One with no slash holds at any depth. */
  private matchesPath(pattern: string, real: string): boolean {
    if (pattern === "*") return true;
    if (pattern === "") return false;
    const { projectDir, homeDir } = this.places;
    const matches = (base: string, glob: string): boolean => {
      // A folder's name stands for all that is in it.
      const spellings = glob.endsWith("*") ? [glob] : [glob, join(glob, "**")];
      const globs = spellings.map((one) => join(".", one).replace(/\/$/, ""));
      const options = { dot: true, noextglob: true, nonegate: true };
      return isInside(base, real) && picomatch.isMatch(relative(base, real), globs, options);
    };
    if (pattern.startsWith("~/")) return matches(realPath(homeDir), pattern.slice(2));
    if (pattern.startsWith("//")) return matches("/", pattern);
    // Other agents read `/src` as the project's own `src`.
    if (pattern.startsWith("/")) return matches("/", pattern) || matches(projectDir, pattern);
    return matches(projectDir, pattern.includes("/") ? pattern : `**/${pattern}`);
  }
}

function rulesOf(skill: Skill): Rule[] {
  return allowedTools(skill).flatMap((entry) => {
    const [, tool, inner = "*"] = /^(\w+)(?:\((.*)\))?$/s.exec(entry) ?? [];
    if (!tool) return [];
    // `Bash(git:*, npm:*)` is two rules.
    return inner.split(/(?<=\*),\s*/).map((pattern) => ({
      tool: tool.toLowerCase(),
      pattern: withFolder(pattern.trim(), dirname(skill.file.path), /^bash$/i.test(tool)),
    }));
  });
}

/** In a command, the folder is quoted, so that it stays one word whatever its name. */
function withFolder(pattern: string, folder: string, isCommand: boolean): string {
  return pattern.replace(SKILL_FOLDER, (_, at: number) =>
    isCommand ? quotePath(folder, openQuote(pattern.slice(0, at))) : folder,
  );
}

/** A script that is a link out of its skill's folder is not the skill's own. */
function scriptsOf(skill: Skill): Script[] {
  const { projectDir, path: file } = skill.file;
  const folder = realPath(resolve(projectDir, dirname(file)));
  return scriptCommands(locate(skill)).flatMap((command) => {
    const runner = plainWords(command) ?? [];
    const path = runner.pop();
    if (!path) return [];
    const real = realPath(resolve(projectDir, path));
    return isInside(folder, real) ? [{ runner, path, real }] : [];
  });
}

/** True for a file that a skill brings along, wherever the skill is kept or linked from. */
export function isBundled(real: string, { file }: Skill, { projectDir, homeDir }: Places): boolean {
  const path = resolve(projectDir, file.path);
  const folder = realPath(dirname(path));
  // A flat file has no folder of its own, and nor has a skill that is a link to a folder above us.
  const isShared =
    basename(path).toLowerCase() !== "skill.md" ||
    [projectDir, realPath(homeDir)].some((place) => isInside(folder, place));
  if (isShared) return real === join(folder, basename(path));
  return isInside(folder, real) && !/(?:^|\/)\./.test(relative(folder, real));
}

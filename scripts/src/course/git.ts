// Runs git so that it does the same whatever the user's settings are, and with none at all.
import { spawnSync } from "node:child_process";

const SETTINGS = [
  "core.hooksPath=/dev/null",
  "core.fsmonitor=false",
  "core.autocrlf=false",
  "core.safecrlf=false",
  "commit.gpgSign=false",
  "log.showSignature=false",
];
const FALLBACK_IDENTITY = {
  GIT_AUTHOR_NAME: "petite",
  GIT_AUTHOR_EMAIL: "petite@localhost",
  GIT_COMMITTER_NAME: "petite",
  GIT_COMMITTER_EMAIL: "petite@localhost",
};
/** Set inside a git hook or alias, these would send a command to some other repository. */
const REPOSITORY_VARIABLES =
  /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|PREFIX|\w+_PATHSPECS)$/;

/** Git is missing, or refused. The message is one line. */
export class GitError extends Error {}

export function git(cwd: string, args: string[], variables: NodeJS.ProcessEnv = {}): string {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !REPOSITORY_VARIABLES.test(name),
  );
  const { status, error, stdout, stderr } = spawnSync(
    "git",
    [...SETTINGS.flatMap((setting) => ["-c", setting]), ...args],
    { cwd, env: { ...Object.fromEntries(inherited), ...variables }, encoding: "utf8" },
  );
  if (error) throw new GitError(`git cannot be run (${error.message})`);
  if (status !== 0) throw new GitError(`git said: ${stderr.trim().split("\n")[0]}`);
  return stdout.trim();
}

/** For a question that git answers by failing. */
export function tryGit(cwd: string, args: string[]): string | undefined {
  try {
    return git(cwd, args);
  } catch (error) {
    if (error instanceof GitError) return undefined;
    throw error;
  }
}

/** The variables that a commit needs: none, if the user has told git who they are. */
export function identity(cwd: string): NodeJS.ProcessEnv {
  const isKnown = (role: string): boolean =>
    tryGit(cwd, ["-c", "user.useConfigOnly=true", "var", `GIT_${role}_IDENT`]) !== undefined;
  return isKnown("AUTHOR") && isKnown("COMMITTER") ? {} : FALLBACK_IDENTITY;
}

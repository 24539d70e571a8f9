// The workspace's own git repository. The course works without it, so git's failures are only notes.
import { chmodSync, existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { GitError, git, identity, tryGit } from "../course/git";
import { WORKSPACE } from "../course/places";
import { readProgram } from "../course/snapshot";
import { note } from "../terminal";

/** Never committed, at any depth, whatever has become of `.gitignore`. */
const UNCOMMITTED = [".env", ".env.*", ".progress.json*", "node_modules"];
const PATHSPECS = [
  ".",
  ...UNCOMMITTED.flatMap((name) => [`:(exclude,glob)**/${name}`, `:(exclude,glob)**/${name}/**`]),
];
const UNFINISHED = ["MERGE_HEAD", "CHERRY_PICK_HEAD", "REVERT_HEAD"];

export function hasHistory(): boolean {
  return existsSync(join(WORKSPACE, ".git"));
}

/** Takes in a workspace from before it had a repository, or from the browser's ZIP. */
export function adoptWorkspace(): void {
  if (hasHistory()) return;
  restoreRunBits();
  if (tryGit(WORKSPACE, ["--version"])) commitWorkspace("Begin with the work so far");
}

/** Commits all the work on the current branch, unless that would repeat the last commit. */
export function commitWorkspace(subject: string, { onlyChanges = false } = {}): boolean {
  try {
    if (!hasHistory()) createRepository();
    if (isBusy()) throw new GitError("it is in the middle of a merge, or on no branch");
    const isClean = !inWorkspace(["status", "--porcelain", "-unormal", "--", ...PATHSPECS]);
    if (isClean && (onlyChanges || lastSubject() === subject)) return false;
    inWorkspace(["add", "--all", "--", ...PATHSPECS]);
    // With paths, a commit leaves out any other file that the learner has staged.
    const commit = ["commit", "--quiet", "--allow-empty", "-m", subject, "--", ...PATHSPECS];
    inWorkspace(commit, identity(WORKSPACE));
    return true;
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    note(`workspace/ was not committed: ${error.message}. Your files are untouched.`);
    return false;
  }
}

function createRepository(): void {
  git(WORKSPACE, ["-c", "init.defaultBranch=main", "init", "--quiet", "--template="]);
  mkdirSync(join(WORKSPACE, ".git/info"), { recursive: true });
  writeFileSync(join(WORKSPACE, ".git/info/exclude"), `${UNCOMMITTED.join("\n")}\n`);
}

/** If `.git` is damaged, git must fail, and not go on up to the course's own repository. */
function inWorkspace(args: string[], variables: NodeJS.ProcessEnv = {}): string {
  return git(WORKSPACE, args, { ...variables, GIT_DIR: join(WORKSPACE, ".git") });
}

function isBusy(): boolean {
  const gitDir = inWorkspace(["rev-parse", "--absolute-git-dir"]);
  const isDetached = inWorkspace(["branch", "--show-current"]) === "";
  return isDetached || UNFINISHED.some((name) => existsSync(join(gitDir, name)));
}

function lastSubject(): string | undefined {
  return tryGit(WORKSPACE, ["log", "-1", "--format=%s"]);
}

/** Unpacking a ZIP can lose them. */
function restoreRunBits(): void {
  for (const [path, { executable }] of readProgram(WORKSPACE)) {
    const file = join(WORKSPACE, path);
    if (executable && path.startsWith(".petite/")) chmodSync(file, statSync(file).mode | 0o100);
  }
}

// The git repository of a learner's project. The course works without it, so a failure is only a note.
import { chmodSync, existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { GitError, git, identity, tryGit } from "../course/git";
import { readProgram } from "../course/snapshot";
import { note } from "../terminal";

/** `.env`, and those like `.env.local`, but not `.env.example`. */
const ENV_FILES = [".env", ".env.[!e]*", ".env.e[!x]*"];
/** Never committed, at any depth, whatever has become of `.gitignore`. */
const UNCOMMITTED = [...ENV_FILES, ".progress.json*", "node_modules"];
const PATHSPECS = [
  ".",
  ...UNCOMMITTED.flatMap((name) => [`:(exclude,glob)**/${name}`, `:(exclude,glob)**/${name}/**`]),
];
const UNFINISHED = ["MERGE_HEAD", "CHERRY_PICK_HEAD", "REVERT_HEAD"];

/** Takes in a workspace that has no repository: an older one, or one from the browser's ZIP. */
export function adopt(dir: string): void {
  if (existsSync(join(dir, ".git"))) return;
  restoreRunBits(dir);
  if (tryGit(dir, ["--version"])) commitAll(dir, "Begin with the work so far");
}

/** Commits on the current branch. With no changes, it marks the moment, but never twice in a row. */
export function commitAll(dir: string, subject: string, { onlyChanges = false } = {}): boolean {
  // If `.git` is damaged, git must fail, and not go on up to the course's own repository.
  const run = (args: string[], variables = {}): string =>
    git(dir, args, { ...variables, GIT_DIR: join(dir, ".git") });
  try {
    if (!existsSync(join(dir, ".git"))) createRepository(dir);
    const gitDir = run(["rev-parse", "--absolute-git-dir"]);
    const isMerging = UNFINISHED.some((name) => existsSync(join(gitDir, name)));
    if (isMerging || run(["branch", "--show-current"]) === "") {
      throw new GitError("git is in the middle of a merge, or on no branch");
    }
    const isClean = run(["status", "--porcelain", "-unormal", "--", ...PATHSPECS]) === "";
    if (isClean && (onlyChanges || tryGit(dir, ["log", "-1", "--format=%s"]) === subject)) {
      return false;
    }
    run(["add", "--all", "--", ...PATHSPECS]);
    // With paths, a commit leaves out any other file that the learner has staged.
    run(["commit", "--quiet", "--allow-empty", "-m", subject, "--", ...PATHSPECS], identity(dir));
    return true;
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    note(`your work is safe, but was not committed: ${error.message}`);
    return false;
  }
}

function createRepository(dir: string): void {
  git(dir, ["-c", "init.defaultBranch=main", "init", "--quiet", "--template="]);
  mkdirSync(join(dir, ".git/info"), { recursive: true });
  writeFileSync(join(dir, ".git/info/exclude"), `${UNCOMMITTED.join("\n")}\n`);
}

/** Unpacking a ZIP can lose them. */
function restoreRunBits(dir: string): void {
  for (const [path, { executable }] of readProgram(dir, [".petite"])) {
    const file = join(dir, path);
    if (executable) chmodSync(file, statSync(file).mode | 0o100);
  }
}

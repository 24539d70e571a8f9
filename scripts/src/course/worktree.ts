// Git worktrees that hold a snapshot. They make no branch or tag, and leave the checkout as it is.
import { existsSync, mkdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT } from "@petite/launcher";
import { type SimpleGit, simpleGit } from "simple-git";
import { type Snapshot, writeSnapshot } from "./snapshot";

/** So that it works whatever the user's git settings are, and with none at all. */
const CONFIG = ["user.name=petite", "user.email=petite@localhost", "core.autocrlf=false"];

/** Without git's help the files are still written, as a plain folder, and the reason is given. */
export async function addWorktree(
  dir: string,
  files: Snapshot,
  message: string,
): Promise<{ whyPlain?: string }> {
  const whyPlain = await register(dir);
  writeSnapshot(files, dir);
  if (whyPlain) return { whyPlain };

  // simple-git waits 50 ms after a command that prints nothing, so each of these prints something.
  const worktree = git(dir);
  await worktree.raw("add", "--all", "--force", "--verbose");
  const tree = await worktree.raw("write-tree");
  const commit = await worktree.raw("commit-tree", "--no-gpg-sign", "-m", message, tree);
  await worktree.raw("reset", "--hard", commit);
  return {};
}

/** Makes git forget the worktrees in this folder that are gone. Others are not touched. */
export async function forgetMissingWorktrees(parent: string): Promise<void> {
  if (!isRepository() || !(await git(ROOT).version()).installed) return;
  const listing = await git(ROOT).raw("worktree", "list", "--porcelain");
  for (const [, dir = ""] of listing.matchAll(/^worktree (.*)$/gm)) {
    if (dir.startsWith(`${parent}/`) && !existsSync(dir)) {
      await git(ROOT).raw("worktree", "remove", "--force", dir);
    }
  }
}

async function register(dir: string): Promise<string | undefined> {
  rmSync(dir, { recursive: true, force: true });
  if (!isRepository()) return "this copy of the course is not a git repository";
  try {
    // --force takes over the entry of a worktree that was deleted by hand. Git finds that entry
    // only if the folder above it exists.
    mkdirSync(dirname(dir), { recursive: true });
    await git(ROOT).raw("worktree", "add", "--force", "--detach", "--no-checkout", dir, "HEAD");
    return existsSync(join(dir, ".git")) ? undefined : "git made no worktree";
  } catch (error) {
    return `git said: ${(error as Error).message.trim().split("\n")[0]}`;
  }
}

/** A ZIP download that was unpacked inside some other repository must leave that one alone. */
function isRepository(): boolean {
  return existsSync(join(ROOT, ".git"));
}

function git(baseDir: string): SimpleGit {
  return simpleGit({ baseDir, config: CONFIG, trimmed: true });
}

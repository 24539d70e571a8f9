// `export`: writes an agent as an ordinary project, which needs nothing of the course.
import { existsSync, lstatSync, mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { ROOT } from "@petite/launcher";
import { Failure, UsageError } from "@petite/runtime";
import { quote } from "shell-quote";
import { copyFolder, copyHistory } from "../course/copy-folder";
import { isInside } from "../course/places";
import { snapshotOf, writeSnapshot } from "../course/snapshot";
import { findStage } from "../course/stages";
import { chooseTarget, hasOwnLoop, solutionTarget, type Target } from "../course/target";
import { makeStandalone } from "../export/project";
import { commitAll } from "../learner/history";
import { colour, note, recipe, say } from "../terminal";

/** Keys, what npm installs again, and what only the course reads. History is copied by itself. */
const LEFT_OUT = /^(\.env(\.(?!example$).*)?|node_modules|\.progress\.json.*|\.DS_Store|\.git)$/;

export function exportAgent(folder: string, { stage }: { stage?: string }): void {
  const target = stage === undefined ? ownAgent() : solutionTarget(findStage(stage));
  const dir = resolve(folder);
  if (folder.trim() === "" || isInside(target.dir, dir)) {
    const fix = `name a new folder outside it: ${recipe("export ~/my-agent")}`;
    throw new UsageError(`${target.label} cannot be exported to "${folder}"`, fix);
  }
  if (!isFree(dir)) throw new Failure(`${folder} is there already`, "name a new folder");

  const ownLoop = hasOwnLoop(target);
  createWhole(dir, (draft) => {
    if (target.kind === "solution") writeSnapshot(snapshotOf(target.stage), draft);
    else copyFolder(target.dir, draft, (name) => !LEFT_OUT.test(name));
    if (target.kind === "workspace") copyHistory(target.dir, draft);
    makeStandalone(draft, { ownLoop });
    commitAll(draft, "Add the runtime's source, and leave the course");
  });

  if (isInside(ROOT, dir))
    note("that is inside the course: move it out before you delete the course");
  const hasBadger = existsSync(join(dir, ".petite/skills/badger"));
  say(
    `Exported ${target.label} to ${colour.bold(folder)}. No .env was copied.`,
    "",
    `  cd ${quote([folder])}`,
    "  npm install",
    `  npm start -- -p ${hasBadger ? "/badger" : '"Respond with exactly: hello"'}`,
  );
}

function ownAgent(): Target {
  const target = chooseTarget();
  if (target.kind !== "solution") return target;
  throw new Failure(
    "there is no workspace to export",
    `make one with \`${recipe("start 1")}\`, or export a solution with --stage 12`,
  );
}

/** An empty folder will do, as it has nothing to lose. */
function isFree(dir: string): boolean {
  const stats = lstatSync(dir, { throwIfNoEntry: false });
  return !stats || (stats.isDirectory() && readdirSync(dir).length === 0);
}

/** If `fill` fails, nothing is left. The rename fails if the folder has gained a file meanwhile. */
function createWhole(dir: string, fill: (draft: string) => void): void {
  const draft = join(dirname(dir), `.${basename(dir)}.${process.pid}.tmp`);
  mkdirSync(draft, { recursive: true });
  try {
    fill(draft);
    // Renaming over the folder that the user's shell is in would leave the shell in a deleted one.
    if (dir !== process.cwd()) renameSync(draft, dir);
    else for (const name of readdirSync(draft)) renameSync(join(draft, name), join(dir, name));
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

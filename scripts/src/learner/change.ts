// Changes the workspace all at once. The new files are written to a folder beside the old and then
// moved in, so if the command is killed, the next one either discards that folder or finishes the job.
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { copyHistory } from "../course/copy-folder";
import { WORKSPACE } from "../course/places";
import { filesUnder } from "../course/project";
import { type Snapshot, writeSnapshot } from "../course/snapshot";

/** A change is a `draft` until it is written whole. The number is the process that owns it. */
const CHANGE = /^\.change-v1-(draft|ready)-(\d+)$/;

/** Writes the files. With `startOver`, it first sets all else aside, and says where. */
export function changeWorkspace(files: Snapshot, { startOver = false } = {}): string | undefined {
  recoverWorkspace();
  const draft = folderOf("draft");
  mkdirSync(draft, { recursive: true });
  const aside = startOver && contents().length > 0 ? unusedSuffix() : undefined;
  try {
    writeSnapshot(files, join(draft, "files"));
    if (aside) writeFileSync(join(draft, "aside"), aside);
    renameSync(draft, folderOf("ready"));
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
  apply(folderOf("ready"));
  return aside && WORKSPACE + aside;
}

export function recoverWorkspace(): void {
  for (const name of existsSync(WORKSPACE) ? readdirSync(WORKSPACE) : []) {
    const [, state, pid] = CHANGE.exec(name) ?? [];
    if (!state || isAnotherProcess(Number(pid))) continue;
    renameSync(join(WORKSPACE, name), folderOf(state));
    if (state === "ready") apply(folderOf(state));
    else rmSync(folderOf(state), { recursive: true });
  }
}

/** Can be run again after any of its steps. */
function apply(change: string): void {
  const [asideFile, files] = [join(change, "aside"), join(change, "files")];
  if (existsSync(asideFile)) {
    setAside(WORKSPACE + readFileSync(asideFile, "utf8"));
    rmSync(asideFile);
  }
  for (const path of existsSync(files) ? filesUnder(files) : []) {
    mkdirSync(dirname(join(WORKSPACE, path)), { recursive: true });
    renameSync(join(files, path), join(WORKSPACE, path));
  }
  rmSync(change, { recursive: true });
}

/**
 * Moves the contents and not the folder, because a shell or an editor may be standing in it. The
 * history goes on in the workspace, and the old work gets a copy.
 */
function setAside(aside: string): void {
  mkdirSync(aside, { recursive: true });
  copyHistory(WORKSPACE, aside);
  for (const name of contents()) move(join(WORKSPACE, name), join(aside, name));
}

/** The workspace may be on another file system, as a container's volume is. */
function move(from: string, to: string): void {
  try {
    renameSync(from, to);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EXDEV") throw error;
    cpSync(from, to, { recursive: true, verbatimSymlinks: true });
    rmSync(from, { recursive: true });
  }
}

function contents(): string[] {
  return readdirSync(WORKSPACE).filter((name) => name !== ".git" && !CHANGE.test(name));
}

function unusedSuffix(): string {
  let number = 1;
  while (existsSync(`${WORKSPACE}.old-${number}`)) number++;
  return `.old-${number}`;
}

function folderOf(state: string): string {
  return join(WORKSPACE, `.change-v1-${state}-${process.pid}`);
}

function isAnotherProcess(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}

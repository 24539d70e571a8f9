// Copies a learner's folder byte for byte, so that the copy outlives the original.
import {
  copyFileSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  rmSync,
  statSync,
  symlinkSync,
} from "node:fs";
import { dirname, isAbsolute, join, resolve } from "node:path";
import { isInside } from "./places";

/** A symlink that leads out of the folder is replaced by what it leads to. */
export function copyFolder(from: string, to: string, isWanted: (name: string) => boolean): void {
  const root = realpathSync(from);
  const copy = (source: string, target: string, parents: string[]): void => {
    const stats = statSync(source, { throwIfNoEntry: false });
    const link = lstatSync(source).isSymbolicLink() ? readlinkSync(source) : undefined;
    const staysInside = link && !isAbsolute(link) && isInside(root, resolve(dirname(source), link));
    if (link && (staysInside || !stats)) {
      symlinkSync(link, target);
    } else if (stats?.isFile()) {
      copyFileSync(source, target);
    } else if (stats?.isDirectory() && !parents.includes(realpathSync(source))) {
      mkdirSync(target, { recursive: true });
      for (const name of readdirSync(source).filter(isWanted)) {
        copy(join(source, name), join(target, name), [...parents, realpathSync(source)]);
      }
    }
  };
  copy(root, to, []);
}

/** A `.git` that is a file only points at a repository elsewhere, which two folders cannot share. */
export function copyHistory(from: string, to: string): void {
  if (!statSync(join(from, ".git"), { throwIfNoEntry: false })?.isDirectory()) return;
  rmSync(join(to, ".git"), { recursive: true, force: true });
  copyFolder(join(from, ".git"), join(to, ".git"), () => true);
}

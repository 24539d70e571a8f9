// Where the course writes.
import { join } from "node:path";
import { ROOT } from "@petite/launcher";

export const WORKSPACE = join(ROOT, "workspace");
export const WORKTREES = join(ROOT, ".stages");

/** True for the folder itself too. Both paths are absolute. */
export function isInside(folder: string, path: string): boolean {
  return `${path}/`.startsWith(`${folder}/`);
}

// Where the course writes.
import { join } from "node:path";
import { ROOT } from "@petite/launcher";

export const WORKSPACE = join(ROOT, "workspace");
export const WORKTREES = join(ROOT, ".stages");

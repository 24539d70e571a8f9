// Decides whether a tool call may run unasked, and if not, why.
import { join, relative, resolve, sep } from "node:path";
import { realPath } from "@petite/runtime/tools/real-path";
import { type Places, skillsFolders } from "@petite/skills";
import { currentSkills } from "../skills/skill-index";
import { expandHome } from "../tools";
import { type Grants, isBundled } from "./grants";
import { isEnvFile, isInside, isSameFile } from "./paths";

export interface Concern {
  /** Completes "This needs approval: …". */
  reason: string;
  /** Where the path leads, if a link or `~` takes it somewhere else. */
  target?: string;
  /** What the user can allow for the rest of the conversation, in words and as a key. */
  kind?: { label: string; key: string };
}

const PROJECT_EDITS = { label: "all edits in this project", key: "edits" };

/** Undefined when the call may run. Skill and SearchSkills only read skills, so they always may. */
export function judge(
  tool: string,
  args: unknown,
  grants: Grants,
  places: Places,
): Concern | undefined {
  const { command = "", file_path = "" } = args as Record<string, string | undefined>;
  if (tool === "Skill" || tool === "SearchSkills") return undefined;
  if (tool === "Bash") {
    if (grants.coverCommand(command)) return undefined;
    return { reason: "it runs a command", kind: { label: "this command", key: `$ ${command}` } };
  }
  const path = resolve(places.projectDir, expandHome(file_path, places.homeDir));
  const real = follow(path);
  if (!real) return { reason: "its path cannot be followed" };
  const concern = (tool === "Read" ? judgeRead : judgeChange)({ tool, path, real }, grants, places);
  const isAsWritten = real === resolve(places.projectDir, file_path);
  return concern && { ...concern, target: isAsWritten ? undefined : real };
}

interface Access {
  tool: string;
  path: string;
  real: string;
}

function judgeRead(access: Access, grants: Grants, places: Places): Concern | undefined {
  const { path, real } = access;
  if (holdsKeys(access, places)) return { reason: "the file may hold keys" };
  if (isInside(places.projectDir, real)) return undefined;
  if (currentSkills(places).skills.some((skill) => isBundled(real, skill, places)))
    return undefined;
  const ownFolders = [".", ...skillsFolders(places)].map((one) => resolve(places.projectDir, one));
  if (real !== path && ownFolders.some((folder) => isInside(folder, path))) {
    return { reason: "a link leads outside the project and its skills" };
  }
  if (grants.coverPath("Read", real)) return undefined;
  return { reason: "the file is outside the project and its skills" };
}

function judgeChange(access: Access, grants: Grants, places: Places): Concern | undefined {
  const { tool, real } = access;
  if (!isInside(places.projectDir, real)) return { reason: "the file is outside the project" };
  if (holdsKeys(access, places)) return { reason: "the file may hold keys" };
  // Either change would let the model run a command of its own later, unasked.
  if (relative(places.projectDir, real).toLowerCase().split(sep).includes(".git")) {
    return { reason: "the file is git's own" };
  }
  if (grants.isScript(real)) return { reason: "the file is a script that runs unasked" };
  if (grants.coverPath(tool, real)) return undefined;
  return { reason: "it changes a file", kind: PROJECT_EDITS };
}

function holdsKeys({ path, real }: Access, { projectDir }: Places): boolean {
  return isEnvFile(path) || isEnvFile(real) || isSameFile(real, join(projectDir, ".env"));
}

function follow(path: string): string | undefined {
  try {
    return realPath(path);
  } catch {
    return undefined;
  }
}

// Makes a snapshot an ordinary TypeScript project, in `.stages/NN` or `workspace/`.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { ROOT } from "@petite/launcher";
import { jsonFile, type Snapshot, textFile } from "./snapshot";

/** The project gets its packages from the course's `node_modules`, further up. */
export function asProject(program: Snapshot, dir: string): Snapshot {
  const { compilerOptions } = JSON.parse(readFileSync(join(ROOT, "tsconfig.json"), "utf8"));
  const scripts = {
    // The condition leads `@petite/agent` to its source, as a clone has no build of it.
    start: "tsx --conditions=petite-source src/main.ts",
    typecheck: "tsc",
    course: `node ${relative(dir, join(ROOT, "bin/petite-course.cjs"))}`,
  };
  return new Map([
    ...program,
    ["package.json", jsonFile({ name: "my-agent", private: true, type: "module", scripts })],
    ["tsconfig.json", jsonFile({ compilerOptions, include: ["src"] })],
    [".gitattributes", textFile("* -text\n")],
    [".gitignore", textFile("node_modules/\n.env\n")],
  ]);
}

/** The paths at which a folder is not what was written to it: changed, added or deleted. */
export function editsIn(dir: string, written: Snapshot): string[] {
  const added = filesUnder(dir).filter((path) => !written.has(path));
  const changed = [...written].filter(([path, { text }]) => {
    const file = join(dir, path);
    return !existsSync(file) || readFileSync(file, "utf8") !== text;
  });
  return [...changed.map(([path]) => path), ...added];
}

export function filesUnder(dir: string, prefix = ""): string[] {
  return readdirSync(join(dir, prefix), { withFileTypes: true }).flatMap((entry) => {
    const path = join(prefix, entry.name);
    // A worktree's `.git` is a file that git made. A folder of that name is somebody's history.
    if (entry.name === ".DS_Store" || (path === ".git" && entry.isFile())) return [];
    return entry.isDirectory() ? filesUnder(dir, path) : path;
  });
}

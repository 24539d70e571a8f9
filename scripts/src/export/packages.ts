// Works out which of the course's packages an agent needs, and makes them stand on their own.
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { coursePackages, ROOT } from "@petite/launcher";
import { decodeText } from "@petite/runtime";
import { jsonFile, readProgram, type Snapshot, textFile } from "../course/snapshot";

type Versions = Record<string, string>;

export interface Manifest {
  name?: string;
  description?: string;
  exports?: string | Record<string, string | Versions>;
  engines?: Versions;
  scripts?: Versions;
  dependencies?: Versions;
  devDependencies?: Versions;
  allowScripts?: Record<string, boolean>;
}

export function readManifest(dir: string): Manifest {
  return JSON.parse(decodeText(readFileSync(join(dir, "package.json"))));
}

/** The course's packages, found in `packagesDir`, and its libraries, as far as the files import them. */
export function dependenciesOf(files: Snapshot, packagesDir: string): Versions {
  const source = [...files.values()].map(({ text }) => text).join("\n");
  const local = [...coursePackages()].map(([name, dir]) => [
    name,
    `file:${packagesDir}/${basename(dir)}`,
  ]);
  const known = [...local, ...Object.entries(readManifest(ROOT).dependencies ?? {})];
  const imports = source.matchAll(/\b(?:from|import|require)\s*\(?\s*["']((?:@[\w-]+\/)?[\w.-]+)/g);
  const imported = new Set([...imports].map(([, name]) => name));
  return Object.fromEntries(known.filter(([name]) => imported.has(name)));
}

/** The source of each course package among these, and of those that they need, under `packages/`. */
export function packageFiles(names: string[]): Snapshot {
  const folders = coursePackages();
  const files: Snapshot = new Map();
  // A Set's iterator also reaches what is added during the loop.
  const wanted = new Set(names);
  for (const name of wanted) {
    const dir = folders.get(name);
    if (!dir) continue;
    const own = readProgram(dir, ["src", "schemas"]);
    const { [name]: _, ...dependencies } = dependenciesOf(own, "..");
    for (const other of Object.keys(dependencies)) wanted.add(other);
    const { description, exports } = readManifest(dir);
    const manifest = { name, private: true, description, type: "module", dependencies };
    own.set("package.json", jsonFile({ ...manifest, exports: sourceExports(exports) }));
    for (const [path, file] of own) files.set(`packages/${basename(dir)}/${path}`, file);
  }
  return files.set("packages/LICENSE", textFile(readFileSync(join(ROOT, "LICENSE"), "utf8")));
}

/** A package that is also published points at its build, unless a condition asks for its source. */
function sourceExports(exports: Manifest["exports"]): Manifest["exports"] {
  if (typeof exports !== "object") return exports;
  const entries = Object.entries(exports).map(([subpath, target]) => [
    subpath,
    typeof target === "string" ? target : target["petite-source"],
  ]);
  return Object.fromEntries(entries);
}

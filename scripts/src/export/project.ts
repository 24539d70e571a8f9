// Turns a copy of an agent into a project that needs nothing of the course.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "@petite/launcher";
import { Failure } from "@petite/runtime";
import { asProject } from "../course/project";
import {
  jsonFile,
  readProgram,
  type Snapshot,
  type SnapshotFile,
  textFile,
  writeSnapshot,
} from "../course/snapshot";
import { dependenciesOf, type Manifest, packageFiles, readManifest } from "./packages";

const SCAFFOLD_START = /^tsx (--conditions=petite-source )?src\/main\.ts$/;
const TOOLS = ["@types/js-yaml", "@types/node", "tsx", "typescript"];

/** Adds to the folder, and changes only its package.json. */
export function makeStandalone(dir: string, { ownLoop }: { ownLoop: boolean }): void {
  const launcher = launcherFiles(ownLoop);
  const sources = new Map([...readProgram(dir, ["src"]), ...launcher]);
  const dependencies = dependenciesOf(sources, "packages");
  const required = new Map([...launcher, ...packageFiles(Object.keys(dependencies))]);
  const clash = [...required.keys()].find((path) => existsSync(join(dir, path)));
  if (clash)
    throw new Failure(`the export needs the name ${clash}`, "rename your file of that name");

  const optional = asProject(new Map(), dir)
    .set("README.md", textFile(readme(ownLoop)))
    .set(".env.example", courseFile(".env.example"));
  const missing = [...optional].filter(([path]) => !existsSync(join(dir, path)));
  writeSnapshot(new Map([...missing, ...required]), dir);
  writeSnapshot(new Map([["package.json", jsonFile(manifestFor(dir, dependencies))]]), dir);
}

function launcherFiles(ownLoop: boolean): Snapshot {
  const template = (name: string): SnapshotFile =>
    courseFile(`scripts/src/export/templates/${name}`);
  if (!ownLoop) return new Map([["start.ts", template("start.ts")]]);
  return new Map([
    ["start.ts", template("start-own-loop.ts")],
    ["choose-model.ts", template("choose-model.ts")],
  ]);
}

function courseFile(path: string): SnapshotFile {
  return textFile(readFileSync(join(ROOT, path), "utf8"));
}

/** The learner's own scripts and versions win, but the course's packages come from `packages/`. */
function manifestFor(dir: string, needed: Record<string, string>): Manifest {
  const [own, course] = [ownManifest(dir), readManifest(ROOT)];
  const { course: _, start, ...scripts } = own.scripts ?? {};
  const tools = Object.entries(course.devDependencies ?? {}).filter(([name]) =>
    TOOLS.includes(name),
  );
  const local = Object.entries(needed).filter(([name]) => name.startsWith("@petite/"));
  return {
    ...own,
    engines: own.engines ?? course.engines,
    scripts: { start: start && !SCAFFOLD_START.test(start) ? start : "tsx start.ts", ...scripts },
    dependencies: { ...needed, ...own.dependencies, ...Object.fromEntries(local) },
    devDependencies: { ...Object.fromEntries(tools), ...own.devDependencies },
    // tsx's esbuild works without its install script, and npm warns unless it is told either way.
    allowScripts: { esbuild: false, ...own.allowScripts },
  };
}

function ownManifest(dir: string): Manifest {
  try {
    return readManifest(dir);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw new Failure(
      `your package.json is not JSON: ${error.message}`,
      "correct it, and try again",
    );
  }
}

function readme(ownLoop: boolean): string {
  return `# My agent

A coding agent, built in the petite course.

\`\`\`sh
npm install
npm start -- -p "Respond with exactly: hello"${ownLoop ? "" : "\nnpm start    # a conversation"}
\`\`\`

An offline practice model answers until you name a real one: copy \`.env.example\` to \`.env\` and fill
it in. There is no sandbox. With no terminal to ask at, the agent runs a model's commands unasked.

The agent works in the folder that it is started from. To use it in another project, run
\`<this folder>/node_modules/.bin/tsx <this folder>/start.ts -p "…"\` there.

| Path | Holds |
| --- | --- |
| \`src/\` | The agent |
| \`.petite/\` | ${ownLoop ? "Sample files to read" : "Its skills"} |
| \`packages/\` | The course's runtime and practice model, as source. An edit counts from the next run |
| \`start.ts\` | Reads \`.env\`, and starts \`src/main.ts\` |
`;
}

// Bundles the worker that runs a learner's code: the real libraries, over stand-ins for Node.
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { isBuiltin } from "node:module";
import { basename, dirname, join } from "node:path";
import { ROOT } from "@petite/launcher";
import { type BuildOptions, build, type OutputFile, type Plugin } from "esbuild";
import type { Files } from "../course";

const SITE = join(ROOT, "site");
const ENGINE = join(SITE, "src/engine");
const ON_FIRST_USE = join(ROOT, "shared/launcher/src/lazy/on-first-use.cjs");

/** The modules of Node's that a library stands in for. The others are in engine/node. */
const PACKAGES: Files = { buffer: "buffer/", events: "events/", path: "path-browserify" };

/** The runtime's two files that need a real machine. Each has a namesake in engine/swaps. */
const SWAPPED = /shared\/runtime\/src\/(client\/http|tools\/run-command)\.ts$/;

/** What libraries import for features that are never used here. */
const UNUSED = [
  ...["@jsonjoy.com/fs-print", "@jsonjoy.com/fs-snapshot"],
  ...[
    "@mongodb-js/zstd",
    "guarded-fetch",
    "node-liblzma",
    "run",
    "seek-bzip",
    "sql.js",
    "turndown",
  ],
];

/** Large libraries that are imported in far more runs than they are used in. */
const SELDOM_USED = /^(ajv\/dist\/2020\.js|node-inspect-extracted|re2js)$/;

export interface WorkerBundle {
  /** By path from the site's root. Each name holds a hash, so releases are never mixed. */
  files: Files;
  entry: string;
}

const OPTIONS = {
  outdir: "/engine",
  entryNames: "[name]-[hash]",
  chunkNames: "[hash]",
  absWorkingDir: SITE,
  nodePaths: [join(ROOT, "node_modules")],
  define: { __BROWSER__: "true", global: "globalThis" },
  bundle: true,
  target: "es2022",
  minify: true,
  write: false,
  logLevel: "error",
} satisfies BuildOptions;

/** Each of `libraries` can be imported by learner code, and is downloaded only when it is. */
export async function bundleWorker(libraries: string[]): Promise<WorkerBundle> {
  const files: Files = {};
  const { outputFiles } = await build({
    ...OPTIONS,
    entryPoints: { worker: join(ENGINE, "worker/main.ts") },
    plugins: [libraryTable(libraries), onFirstUse(files), justBash, standIns],
    splitting: true,
    format: "esm",
  });
  for (const { path, text } of outputFiles)
    files[`engine/${basename(path)}`] = countDownloads(text);
  return { files, entry: Object.keys(files).find((path) => path.includes("/worker-")) ?? "" };
}

/** A process that waits for a download is neither idle nor hung. See worker/event-loop.ts. */
function countDownloads(code: string): string {
  return code.replace(/\bimport\("\.\/\w+\.js"\)/g, "__download($&)");
}

function libraryTable(libraries: string[]): Plugin {
  const rows = libraries.map((name) => `["${name}", () => import("${name}")]`);
  return {
    name: "libraries",
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^engine:libraries$/ }, ({ path }) => ({ path, namespace: "table" }));
      onLoad({ filter: /./, namespace: "table" }, () => ({
        contents: `export default new Map([${rows.join(",")}]);`,
        resolveDir: SITE,
      }));
    },
  };
}

/** Adds a bundle to `files` for each seldom used library, and leaves a stub in its place. */
function onFirstUse(files: Files): Plugin {
  return {
    name: "on-first-use",
    setup({ onResolve, onLoad }) {
      onResolve({ filter: SELDOM_USED }, ({ path }) => ({ path, namespace: "stub" }));
      onLoad({ filter: /./, namespace: "stub" }, async ({ path }) => {
        const entryPoints = { library: path };
        const { outputFiles } = await build({ ...OPTIONS, entryPoints, format: "cjs" });
        const [{ path: written, text }] = outputFiles as [OutputFile];
        files[`engine/${basename(written)}`] = text;
        const contents = `
          let library;
          const load = () => (library ??= require("./load-now").loadNow("${basename(written)}"));
          module.exports = require(${JSON.stringify(ON_FIRST_USE)})(load);`;
        return { contents, resolveDir: join(ENGINE, "worker") };
      });
    },
  };
}

const justBash: Plugin = {
  name: "just-bash",
  setup({ onResolve, onLoad }) {
    // Its build for browsers is one file. This one is half the size, and loads commands on demand.
    const path = realpathSync(join(SITE, "node_modules/just-bash/dist/bundle/index.js"));
    onResolve({ filter: /^just-bash$/ }, () => ({ path }));
    // Version 3.6 copies a `case` pattern's `[!0-9]` into a regular expression, where `!` is no "not".
    onLoad({ filter: /just-bash\/dist\/bundle\/index\.js$/ }, () => ({
      contents: readFileSync(path, "utf8").replace("n+=e.slice(r,i+1)", '$&.replace(/^\\[!/,"[^")'),
    }));
  },
};

const standIns: Plugin = {
  name: "stand-ins",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^[^./]/ }, ({ path }) => {
      const [, folder, file = "index"] = /^@petite\/([^/]+)(?:\/(.*))?/.exec(path) ?? [];
      if (folder) return { path: join(ROOT, "shared", folder, "src", `${file}.ts`) };
      if (!isBuiltin(path) && !UNUSED.includes(path)) return undefined;
      return { path: path.replace(/^node:/, ""), namespace: "stand-in" };
    });
    onLoad({ filter: /./, namespace: "stand-in" }, ({ path }) => ({
      contents: `module.exports = ${standInFor(path)};`,
      resolveDir: join(ENGINE, "node"),
    }));
    onLoad({ filter: SWAPPED }, ({ path }) => ({
      contents: `export * from "${join(ENGINE, "swaps", basename(path))}";`,
      resolveDir: dirname(path),
    }));
  },
};

function standInFor(name: string): string {
  if (UNUSED.includes(name)) return "{}";
  if (PACKAGES[name]) return `require("${PACKAGES[name]}")`;
  if (existsSync(join(ENGINE, "node", `${name}.ts`))) return `require("./${name}").default`;
  return `require("./builtins").builtins.get("${name}") ?? {}`;
}

// Turns a TypeScript entry point into one CommonJS file, and tells when that file has gone stale.
const { existsSync, readdirSync, readFileSync, statSync } = require("node:fs");
const { join, resolve } = require("node:path");

/**
 * @typedef {object} Bundle
 * @property {string} code
 * @property {string} map The source map. Its paths start at the root of the file system.
 * @property {Record<string, string>} stamps What each input file looked like when it was read.
 */

const LAZY_ALIASES = {
  "ajv/dist/2020.js": join(__dirname, "lazy/ajv-2020.cjs"),
  re2js: join(__dirname, "lazy/re2js.cjs"),
  "re2js-itself": "re2js",
};

/** The program has a syntax error, or imports something that is not there. */
class BuildError extends Error {}

/**
 * @param {string} root
 * @param {string} entry
 * @returns {Bundle}
 */
function bundle(root, entry) {
  const esbuild = require("esbuild");
  const startedAt = Date.now();
  try {
    const { outputFiles, metafile } = esbuild.buildSync({
      entryPoints: [entry],
      outfile: "/bundle.cjs",
      absWorkingDir: root,
      alias: { ...workspaceAliases(root), ...LAZY_ALIASES },
      nodePaths: [join(root, "node_modules")],
      external: ["@petite/launcher"],
      tsconfigRaw: { compilerOptions: { alwaysStrict: true } },
      bundle: true,
      platform: "node",
      target: "node20",
      // A compiled script has no module loader, so `import()` has to become `require()`.
      supported: { "dynamic-import": false },
      minifyWhitespace: true,
      sourcemap: "external",
      sourcesContent: false,
      metafile: true,
      write: false,
      logLevel: "silent",
    });
    const [map, code] = outputFiles.map((file) => file.text);
    const inputs = Object.keys(metafile.inputs).map((input) => resolve(root, input));
    const watched = [__filename, ...oneFilePerLibrary(inputs)];
    const stamps = Object.fromEntries(watched.map((file) => [file, stampOf(file, startedAt)]));
    return { code: code ?? "", map: map ?? "", stamps };
  } catch (error) {
    const { errors } = /** @type {Partial<import("esbuild").BuildFailure>} */ (error);
    if (!errors) throw error;
    // esbuild's notes are about its own options, which the program's author cannot set.
    const messages = errors.map((message) => ({ ...message, notes: [] }));
    throw new BuildError(esbuild.formatMessagesSync(messages, { kind: "error" }).join("").trim());
  }
}

/**
 * @param {Bundle["stamps"]} stamps
 * @returns {boolean}
 */
function isFresh(stamps) {
  return Object.entries(stamps).every(([file, stamp]) => stamp !== "" && stampOf(file) === stamp);
}

/**
 * A file that is missing, or that was saved while esbuild was reading, gets no stamp.
 * @param {string} file
 * @param {number} [readAt]
 * @returns {string}
 */
function stampOf(file, readAt = Number.POSITIVE_INFINITY) {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats || stats.ctimeMs > readAt + 1) return "";
  return `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`;
}

/**
 * A library is replaced whole or not at all, so one of its files speaks for the others.
 * @param {string[]} files
 * @returns {string[]}
 */
function oneFilePerLibrary(files) {
  const library = /^.*\/node_modules\/(?!petite\/)(?:@[^/]+\/)?[^/]+\//;
  return [...new Map(files.map((file) => [library.exec(file)?.[0] ?? file, file])).values()];
}

/**
 * An installed copy has no workspace links, so each `@petite/*` name is pointed at its `src`.
 * @param {string} root
 * @returns {Record<string, string>}
 */
function workspaceAliases(root) {
  const folders = ["shared", "stages"]
    .flatMap((group) => readdirSync(join(root, group)).map((name) => join(root, group, name)))
    .concat(join(root, "agent"))
    .filter((folder) => existsSync(join(folder, "package.json")));
  const aliases = folders.map((folder) => {
    const { name } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    return [name, join(folder, "src")];
  });
  return Object.fromEntries(aliases.filter(([name]) => name !== "@petite/launcher"));
}

module.exports = { BuildError, bundle, isFresh };

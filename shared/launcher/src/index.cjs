// Starts TypeScript programs in a few milliseconds. Each is bundled once, and the bundle and V8's
// compiled form of it are kept until a source file changes. This is JavaScript because it runs first.
const { join, resolve } = require("node:path");
const { Script } = require("node:vm");
const { crc32 } = require("node:zlib");
const { BuildError } = require("./build-error.cjs");
const { placeFile, readCached, writeCached } = require("./cache.cjs");
const { Memo } = require("./memo.cjs");
const { isFresh, stampOf } = require("./stamps.cjs");

/** @typedef {Pick<import("./bundle.cjs").Bundle, "format" | "packagesDir"> & { code: Buffer }} Program */

/** The folder of the clone, or of the installed copy. */
const ROOT = resolve(__dirname, "../../..");
const BUNDLE_NAME = "petite-bundle";
/** A compiled form is replaced by one that is larger by this factor. */
const MIN_GROWTH = 1.02;

/** @type {InstanceType<typeof Memo> | undefined} */
let memo;
/** @type {((text: string) => string) | undefined} */
let mapStacks;
/** @type {() => string} Gives the source map of the program that is running. */
let sourceMap;

/**
 * Runs a program in this process.
 * @param {string} entry The absolute path of a TypeScript file.
 * @param {{ cache?: string[], debug?: boolean }} [options] Where to keep what is compiled, and
 *   whether a debugger is to be given the source map.
 * @returns {void}
 */
function start(entry, { cache = defaultCache(), debug = false } = {}) {
  process.on("uncaughtException", crash);
  const program = debug ? debuggable(entry) : programOf(entry, cache);
  const origin = Buffer.from(`${process.version} ${process.arch} ${crc32(program.code)}\n`);
  memo = new Memo(cache, origin.toString());
  sourceMap = () => storedMap(entry, program, cache) ?? bundle(entry).map;
  if (program.format === "module") importModule(program, entry, cache);
  else execute(compileWithCache(program.code, origin, entry, cache));
}

/**
 * Imports a TypeScript module.
 * @param {string} entry
 * @returns {unknown} Its exports.
 */
function load(entry) {
  const { format, code } = programOf(entry, defaultCache());
  if (format === "module") throw new BuildError(`${entry} cannot be loaded without waiting`);
  return execute(compile(code));
}

/**
 * Bundles a program now, so that a `BuildError` is thrown here and every launch is quick.
 * @param {string} entry
 * @param {string} [cacheDir] For a short-lived program: a folder that is removed along with it.
 * @returns {string[]} The command line that starts it. Node's own flags can go after the first word.
 */
function commandFor(entry, cacheDir = "") {
  programOf(entry, cacheDir ? [cacheDir] : defaultCache());
  return [process.execPath, join(__dirname, "run.cjs"), entry, cacheDir];
}

/** @returns {string[]} */
function defaultCache() {
  const fallback = join(process.env.TMPDIR || "/tmp", `petite-cache-${process.getuid?.()}`);
  return [join(ROOT, "node_modules/.cache/petite"), fallback];
}

/**
 * A stored bundle is a line of JSON that describes it, followed by the code.
 * @param {string} entry
 * @param {string[]} cache
 * @returns {Program}
 */
function programOf(entry, cache) {
  const key = `bundle v2 ${ROOT} ${entry}`;
  for (const stored of readCached(cache, key)) {
    const end = stored.indexOf("\n");
    const header = JSON.parse(stored.toString("utf8", 0, end));
    if (isFresh(header.stamps)) return { ...header, code: stored.subarray(end + 1) };
  }
  const { code, map, format, packagesDir, stamps } = bundle(entry);
  const header = JSON.stringify({ format, packagesDir, stamps });
  writeCached(cache, key, Buffer.from(`${header}\n${code}`));
  writeCached(cache, `map ${entry}`, Buffer.from(`${crc32(code)}\n${map}`));
  return { format, packagesDir, code: Buffer.from(code) };
}

/**
 * @param {string} entry
 * @param {Program} program
 * @param {string[]} cache
 * @returns {string | undefined}
 */
function storedMap(entry, { code }, cache) {
  const label = `${crc32(code)}\n`;
  const maps = [...readCached(cache, `map ${entry}`)].map(String);
  return maps.find((map) => map.startsWith(label))?.slice(label.length);
}

/**
 * @param {string} entry
 * @returns {Program}
 */
function debuggable(entry) {
  const built = require("./bundle.cjs").bundle(ROOT, entry, true);
  return { ...built, code: Buffer.from(require("./stack-trace.cjs").withInlineMap(built)) };
}

/**
 * @param {string} entry
 * @returns {import("./bundle.cjs").Bundle}
 */
function bundle(entry) {
  return require("./bundle.cjs").bundle(ROOT, entry);
}

/**
 * V8 stores only the functions that have run, on top of those that it was given. So each subcommand
 * gets a compiled form of its own, and one from a short run, like `--help`, grows with later runs.
 * @param {Buffer} code
 * @param {Buffer} origin Differs whenever the code or V8 does.
 * @param {string} entry
 * @param {string[]} cache
 * @returns {Script}
 */
function compileWithCache(code, origin, entry, cache) {
  const key = `v8 ${entry} ${/^[\w-]+$/.exec(process.argv[2] ?? "")}`;
  const stored = [...readCached(cache, key)]
    .find((data) => origin.equals(data.subarray(0, origin.length)))
    ?.subarray(origin.length);
  const script = compile(code, stored);
  const storedSize = stored && !script.cachedDataRejected ? stored.length : 0;
  process.once("exit", () => {
    const compiled = script.createCachedData();
    if (compiled.length < storedSize * MIN_GROWTH) return;
    writeCached(cache, key, Buffer.concat([origin, compiled]));
  });
  return script;
}

/**
 * @param {Buffer} code
 * @param {Buffer} [cachedData]
 * @returns {Script}
 */
function compile(code, cachedData) {
  return new Script(code.toString(), { filename: BUNDLE_NAME, cachedData });
}

/**
 * @param {Script} script
 * @returns {unknown}
 */
function execute(script) {
  const program = { exports: {} };
  /** @type {(name: string) => unknown} */
  const requireOutside = (name) => (name === "@petite/launcher" ? module.exports : require(name));
  script.runInThisContext()(program, program.exports, requireOutside);
  return program.exports;
}

/**
 * @param {Program} program
 * @param {string} entry
 * @param {string[]} cache
 * @returns {void}
 */
function importModule({ code, packagesDir }, entry, cache) {
  const folders = packagesDir ? [join(packagesDir, ".cache/petite")] : cache;
  const name = `${BUNDLE_NAME}-${crc32(entry).toString(16)}.mjs`;
  const file = placeFile(folders, name, code, packagesDir !== undefined);
  if (!file) {
    const fix = "make that folder writable by you, and by nobody else";
    throw new BuildError(`cannot write the bundle to ${folders[0]}\n  fix: ${fix}`);
  }
  import(require("node:url").pathToFileURL(file).href).catch(crash);
}

/**
 * Points the stack traces in a text at the program's source. The map is read only if there is one.
 * @param {string} text
 * @returns {string}
 */
function withSourcePositions(text) {
  if (!text.includes(BUNDLE_NAME)) return text;
  try {
    mapStacks ??= require("./stack-trace.cjs").stackMapper(sourceMap());
    return mapStacks(text);
  } catch (error) {
    // The source was edited while the program ran, and no longer builds.
    if (error instanceof BuildError) return text;
    throw error;
  }
}

/**
 * An error that nothing caught is a bug, most often in a learner's code, so it shows where it was.
 * @param {unknown} error
 * @returns {never}
 */
function crash(error) {
  const stack = error instanceof Error && error.stack ? error.stack : String(error);
  console.error(error instanceof BuildError ? error.message : withSourcePositions(stack));
  process.exit(1);
}

/** @returns {typeof memo} Nothing in a program that was not run by `start`. */
function programMemo() {
  return memo;
}

/** @returns {boolean} False in a copy that npm installed. */
function isClone() {
  return require("./install.cjs").isClone(ROOT);
}

/**
 * Tells a copy of the course, whose dependencies are links to this one's, that it needs no install.
 * @param {string} root
 * @returns {void}
 */
function markInstalled(root) {
  require("./install.cjs").markInstalled(root, "all");
}

module.exports = {
  BuildError,
  ROOT,
  commandFor,
  isClone,
  load,
  markInstalled,
  programMemo,
  stampOf,
  start,
  withSourcePositions,
};

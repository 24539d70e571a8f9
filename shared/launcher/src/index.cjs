// Starts TypeScript programs in a few milliseconds. Each is bundled once, and the bundle and V8's
// compiled form of it are kept until a source file changes. This is JavaScript because it runs first.
const { join, resolve } = require("node:path");
const { Script } = require("node:vm");
const { crc32 } = require("node:zlib");
const { BuildError, bundle, isFresh } = require("./bundle.cjs");
const { readCached, writeCached } = require("./cache.cjs");
const { Memo } = require("./memo.cjs");

/** The folder of the clone, or of the installed copy. */
const ROOT = resolve(__dirname, "../../..");
const BUNDLE_NAME = "petite-bundle";

/** @type {InstanceType<typeof Memo> | undefined} */
let memo;

/**
 * Runs a program in this process.
 * @param {string} entry The absolute path of a TypeScript file.
 * @param {string[]} [cache] Where to keep what is compiled.
 * @returns {void}
 */
function start(entry, cache = defaultCache()) {
  process.on("uncaughtException", (error) => crash(error, entry));
  const code = codeOf(entry, cache);
  // V8 stores only the functions that have run, so each subcommand gets a compiled form of its own.
  const key = `v8 ${entry} ${/^[\w-]+$/.exec(process.argv[2] ?? "")}`;
  const origin = Buffer.from(`${process.version} ${process.arch} ${crc32(code)}\n`);
  const [stored] = [...readCached(cache, key)].filter((data) =>
    origin.equals(data.subarray(0, origin.length)),
  );
  memo = new Memo(cache, origin.toString());
  const script = compile(code, stored?.subarray(origin.length));
  if (!stored || script.cachedDataRejected) {
    process.once("exit", (status) => {
      if (status === 0) writeCached(cache, key, Buffer.concat([origin, script.createCachedData()]));
    });
  }
  execute(script);
}

/**
 * Imports a TypeScript module.
 * @param {string} entry
 * @returns {unknown} Its exports.
 */
function load(entry) {
  return execute(compile(codeOf(entry, defaultCache())));
}

/**
 * Bundles a program now, so that a `BuildError` is thrown here and every launch is quick.
 * @param {string} entry
 * @param {string} [cacheDir] For a short-lived program: a folder that is removed along with it.
 * @returns {string[]} The command line that starts it.
 */
function commandFor(entry, cacheDir = "") {
  codeOf(entry, cacheDir ? [cacheDir] : defaultCache());
  return [process.execPath, join(__dirname, "run.cjs"), entry, cacheDir];
}

/** @returns {string[]} */
function defaultCache() {
  const fallback = join(process.env.TMPDIR || "/tmp", `petite-cache-${process.getuid?.()}`);
  return [join(ROOT, "node_modules/.cache/petite"), fallback];
}

/**
 * A stored bundle is a line of JSON that describes its inputs, followed by the code.
 * @param {string} entry
 * @param {string[]} cache
 * @returns {Buffer}
 */
function codeOf(entry, cache) {
  const key = `code ${ROOT} ${entry}`;
  for (const stored of readCached(cache, key)) {
    const end = stored.indexOf("\n");
    if (isFresh(JSON.parse(stored.toString("utf8", 0, end)))) return stored.subarray(end + 1);
  }
  const { code, stamps } = bundle(ROOT, entry);
  const wrapped = `(function (module, exports, require) {\n${code}\n})`;
  writeCached(cache, key, Buffer.from(`${JSON.stringify(stamps)}\n${wrapped}`));
  return Buffer.from(wrapped);
}

/**
 * @param {Buffer} code
 * @param {Buffer} [cachedData]
 * @returns {Script}
 */
function compile(code, cachedData) {
  return new Script(code.toString(), { filename: BUNDLE_NAME, lineOffset: -1, cachedData });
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
 * An error that nothing caught is a bug, most often in a learner's code, so it shows where it was.
 * @param {unknown} error
 * @param {string} entry
 * @returns {never}
 */
function crash(error, entry) {
  if (error instanceof BuildError) {
    console.error(error.message);
  } else {
    const { mapStackTrace } = require("./stack-trace.cjs");
    const stack = error instanceof Error && error.stack ? error.stack : String(error);
    console.error(mapStackTrace(stack, BUNDLE_NAME, bundle(ROOT, entry).map));
  }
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

module.exports = { BuildError, ROOT, commandFor, isClone, load, markInstalled, programMemo, start };

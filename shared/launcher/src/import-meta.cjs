// Gives each file of a bundle the `import.meta` that it would have had on its own.
const { createRequire, isBuiltin, SourceMap } = require("node:module");
const { dirname } = require("node:path");
const { pathToFileURL } = require("node:url");

/** What the bundler writes for `import.meta`. Its last part leaves room for a file's number. */
const PLACEHOLDER = "__importMeta.pending";

/**
 * Looks each placeholder up in the source map. No column moves, so the map stays true.
 * @param {string} code
 * @param {string} sourceMap
 * @param {string} entry
 * @returns {string}
 */
function fillImportMeta(code, sourceMap, entry) {
  if (!code.includes(PLACEHOLDER)) return code;
  const map = new SourceMap(JSON.parse(sourceMap));
  /** @type {string[]} */
  const files = [];
  const lines = code.split("\n").map((text, line) =>
    text.replaceAll(PLACEHOLDER, (_, column) => {
      const source = map.findEntry(line, column);
      const file = "originalSource" in source ? sourcePath(source.originalSource) : entry;
      return `__importMeta(${files.push(file) - 1})`.padEnd(PLACEHOLDER.length);
    }),
  );
  const lookup = `require(${JSON.stringify(__filename)}).importMetaOf`;
  const args = `${JSON.stringify(files)}[n], ${JSON.stringify(entry)}`;
  return `${lines.join("\n")}\nfunction __importMeta(n) { return ${lookup}(${args}); }`;
}

/**
 * @param {string} source As a source map names it: a URL's path, from the root of the file system.
 * @returns {string}
 */
function sourcePath(source) {
  return `/${decodeURIComponent(source)}`;
}

/**
 * @param {string} filename
 * @param {string} entry
 * @returns {object}
 */
function importMetaOf(filename, entry) {
  const url = pathToFileURL(filename).href;
  /** @type {(name: string) => string} */
  const resolve = (name) => {
    if (/^(\.{0,2}\/|\w+:)/.test(name)) return new URL(name, url).href;
    return isBuiltin(name) ? `node:${name}` : pathToFileURL(createRequire(url).resolve(name)).href;
  };
  return { url, filename, dirname: dirname(filename), main: filename === entry, resolve };
}

module.exports = { PLACEHOLDER, fillImportMeta, importMetaOf, sourcePath };

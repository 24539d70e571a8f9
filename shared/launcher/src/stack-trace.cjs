// Makes a bundled program's stack traces point at the TypeScript that it came from.
const { SourceMap } = require("node:module");
const { sourcePath } = require("./import-meta.cjs");

/** A place in a script, or in a module, which goes by the URL of its file. */
const POSITION = /(?:file:\S*\/)?petite-bundle(?:-\w+\.mjs)?:(\d+):(\d+)/g;

/**
 * @param {string} sourceMap
 * @returns {(text: string) => string} It also drops the frames of Node and of the launcher.
 */
function stackMapper(sourceMap) {
  const map = new SourceMap(JSON.parse(sourceMap));
  return (text) =>
    text
      .split("\n")
      .filter((line) => !isInternalFrame(line))
      .join("\n")
      .replace(POSITION, (unmapped, line, column) => {
        const entry = map.findEntry(line - 1, column - 1);
        if (!("originalSource" in entry)) return unmapped;
        const { originalSource, originalLine, originalColumn } = entry;
        return `${sourcePath(originalSource)}:${originalLine + 1}:${originalColumn + 1}`;
      });
}

/**
 * @param {string} line One that ends in a brace stays, as it opens the error's properties.
 * @returns {boolean}
 */
function isInternalFrame(line) {
  return /^\s+at .*[^{]$/.test(line) && (/[( ]node:/.test(line) || line.includes(__dirname));
}

/**
 * @param {import("./bundle.cjs").Bundle} bundle
 * @returns {string} The code, with a source map that a debugger will find.
 */
function withInlineMap({ code, map }) {
  const parsed = JSON.parse(map);
  const sources = parsed.sources.map((/** @type {string} */ source) => `file:///${source}`);
  const data = Buffer.from(JSON.stringify({ ...parsed, sources })).toString("base64");
  return `${code}\n//# sourceMappingURL=data:application/json;base64,${data}`;
}

module.exports = { stackMapper, withInlineMap };

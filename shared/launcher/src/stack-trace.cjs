// Makes a bundled program's stack trace point at the TypeScript that it came from.
const { SourceMap } = require("node:module");

/**
 * @param {string} stack
 * @param {string} bundleName The file name that the bundle's frames carry.
 * @param {string} sourceMap
 * @returns {string} The trace, without the frames of Node and of the launcher.
 */
function mapStackTrace(stack, bundleName, sourceMap) {
  const map = new SourceMap(JSON.parse(sourceMap));
  const position = new RegExp(`${bundleName}:(\\d+):(\\d+)`);
  return stack
    .split("\n")
    .filter((line) => !/^\s+at /.test(line) || position.test(line))
    .map((frame) =>
      frame.replace(position, (unmapped, line, column) => {
        const entry = map.findEntry(line - 1, column - 1);
        if (!("originalSource" in entry)) return unmapped;
        return `/${entry.originalSource}:${entry.originalLine + 1}:${entry.originalColumn + 1}`;
      }),
    )
    .join("\n");
}

module.exports = { mapStackTrace };

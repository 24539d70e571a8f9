// Tells whether files have changed, without reading them.
const { statSync } = require("node:fs");

/** @typedef {Record<string, string>} Stamps What each file or folder looked like, by path. */

/** Never equal to the stamp that a path has now. */
const UNRELIABLE = "unreliable";

/**
 * @param {string[]} paths
 * @param {number} readAt When they were read. One that has changed since then is already stale.
 * @returns {Stamps}
 */
function stampAll(paths, readAt) {
  return Object.fromEntries(paths.map((path) => [path, stampOf(path, readAt)]));
}

/**
 * @param {Stamps} stamps
 * @returns {boolean}
 */
function isFresh(stamps) {
  return Object.entries(stamps).every(([path, stamp]) => stampOf(path) === stamp);
}

/**
 * Follows symlinks, so a link that is pointed elsewhere gets a new stamp.
 * @param {string} path
 * @param {number} [readAt]
 * @returns {string}
 */
function stampOf(path, readAt = Number.POSITIVE_INFINITY) {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) return "missing";
    if (stats.ctimeMs > readAt + 1) return UNRELIABLE;
    return `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`;
  } catch {
    return "unreadable";
  }
}

module.exports = { isFresh, stampAll };

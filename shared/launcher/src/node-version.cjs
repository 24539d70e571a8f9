// Stops with one line on a Node that petite cannot run on. Any Node has to be able to parse this file.

/**
 * The range in `engines`: the releases that can `require` an ES module.
 * @param {string} version
 * @returns {boolean}
 */
function isSupported(version) {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  return major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19);
}

/** @returns {void} */
function requireSupportedNode() {
  if (isSupported(process.versions.node)) return;
  const needed = "petite needs Node 20.19 or a later 20, or 22.12 or later";
  console.error(`error: ${needed}, and this is ${process.versions.node}: see https://nodejs.org`);
  process.exit(1);
}

module.exports = { isSupported, requireSupportedNode };

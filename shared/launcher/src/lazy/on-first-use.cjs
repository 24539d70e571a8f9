// An `import` runs a library at start-up, even in a run that never uses it. In a bundle, the files
// beside this one stand in for the libraries that take longest, and put that off.

/**
 * esbuild copies a module's own properties as it imports it, but keeps its prototype.
 * @param {() => object} load
 * @returns {object} The library's named exports.
 */
module.exports = (load) =>
  Object.create(
    new Proxy(
      {},
      { get: (_, name) => (name === "__esModule" ? false : Reflect.get(load(), name)) },
    ),
  );

/** The program has a syntax error, or imports something that is not there. */
class BuildError extends Error {}

module.exports = { BuildError };

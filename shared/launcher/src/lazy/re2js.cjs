// @ts-expect-error The bundler points this name at re2js, whose own name leads here.
module.exports = require("./on-first-use.cjs")(() => require("re2js-itself"));

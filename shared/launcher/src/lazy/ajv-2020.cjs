module.exports = require("./on-first-use.cjs")(() => require("ajv/dist/2020"));

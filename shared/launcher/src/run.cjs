// node run.cjs <entry> <cache folder, or ""> [the program's own arguments]
const { start } = require("./index.cjs");

const [entry = "", cacheDir] = process.argv.splice(2, 2);
start(entry, cacheDir ? [cacheDir] : undefined);

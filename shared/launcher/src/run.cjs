// node run.cjs <entry> <cache folder, or ""> [the program's own arguments]
const { start, withSourcePositions } = require("./index.cjs");

const [, entry = "", cacheDir] = process.argv.splice(1, 3, process.argv[2] ?? "");

// A learner may catch an error and print it. Mapping it here costs nothing until that happens,
// whereas `--enable-source-maps` would read the map at every launch.
for (const stream of [process.stdout, process.stderr]) {
  const write = stream.write.bind(stream);
  stream.write = (chunk, /** @type {never[]} */ ...rest) =>
    write(typeof chunk === "string" ? withSourcePositions(chunk) : chunk, ...rest);
}

const debug = /--inspect/.test(`${process.execArgv} ${process.env.NODE_OPTIONS}`);
start(entry, { cache: cacheDir ? [cacheDir] : undefined, debug });

// The thread that stamps.ts starts. It works back from the last path until it meets the scan.
const { workerData } = require("node:worker_threads");
const { stampOf } = require("../../../shared/launcher/src/stamps.cjs");

const { base, joinedPaths, stamps, states, CONFIRMED } = workerData;
const paths = joinedPaths.split("\0");

for (let at = paths.length - 1; at >= 0 && !Atomics.load(states, at); at--) {
  const stamp = stampOf(paths[at].startsWith("/") ? paths[at] : base + paths[at]);
  const isSame = stamp?.every((number, n) => number === stamps[at * stamp.length + n]);
  if (isSame) Atomics.store(states, at, CONFIRMED);
}

// `console`, which writes to the process's own output.
import process from "./process";
import util from "./util";

function writerTo(stream: "stdout" | "stderr"): (...values: unknown[]) => void {
  return (...values) => void process[stream].write(`${util.format(...values)}\n`);
}

const [log, error] = [writerTo("stdout"), writerTo("stderr")];

export default {
  ...console,
  ...{ log, info: log, debug: log, table: log, error, warn: error, trace: error },
  dir: (value: unknown, options?: object): void => log(util.inspect(value, options)),
};

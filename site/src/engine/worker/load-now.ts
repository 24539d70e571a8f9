// Downloads a library in the middle of synchronous code, which only a worker may do.
import { tell } from "./page";

/** `file` is a CommonJS bundle beside the worker's own file. Gives back its exports. */
export function loadNow(file: string): unknown {
  const request = new XMLHttpRequest();
  tell({ type: "download", state: "started" });
  try {
    request.open("GET", file, false);
    request.send();
    if (request.status !== 200) throw new Error(`${file} could not be downloaded`);
  } finally {
    tell({ type: "download", state: request.status === 200 ? "done" : "failed" });
  }
  const module = { exports: {} };
  new Function("module", "exports", request.responseText)(module, module.exports);
  return module.exports;
}

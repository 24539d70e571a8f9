// `node:stream`, only as far as memfs needs it to load.
import { unsupported } from "../worker/ending";

function Stream(): never {
  return unsupported("Node's streams are not available in a browser");
}

export default { Readable: Stream, Writable: Stream };

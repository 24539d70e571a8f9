// The worker's line to the page.
import type { FromWorker } from "../protocol";

const post = globalThis.postMessage.bind(globalThis) as (message: FromWorker) => void;

export function tell(message: FromWorker): void {
  post(message);
}

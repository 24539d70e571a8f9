// Node ends a process when it has nothing left to wait for. This keeps count of what there is.
import { tell } from "./page";

export const { setTimeout: nativeSetTimeout, clearTimeout: nativeClearTimeout } = globalThis;

let awaited = 0;
let onIdle: (() => void) | undefined;

/** The process stays alive until the function that this returns is called. */
export function hold(): () => void {
  let isHeld = true;
  awaited++;
  return () => {
    if (!isHeld) return;
    isHeld = false;
    if (--awaited === 0) checkSoon();
  };
}

export function waitFor<T>(work: Promise<T>): Promise<T> {
  return work.finally(hold());
}

export function whenIdle(callback: () => void): void {
  onIdle = callback;
  checkSoon();
}

/** The build puts this around each `import()` of one of the engine's own files. */
export function download<T>(loading: Promise<T>): Promise<T> {
  tell({ type: "download", state: "started" });
  loading.then(
    () => tell({ type: "download", state: "done" }),
    () => tell({ type: "download", state: "failed" }),
  );
  return waitFor(loading);
}

let latestCheck = 0;
const channel = new MessageChannel();

/** Two tasks later, promises have settled and the browser has reported any unhandled rejection. */
function checkSoon(): void {
  channel.port2.postMessage(++latestCheck);
}

channel.port1.onmessage = ({ data: check }) => {
  nativeSetTimeout(() => {
    if (awaited > 0 || check !== latestCheck) return;
    const callback = onIdle;
    onIdle = undefined;
    callback?.();
  });
};

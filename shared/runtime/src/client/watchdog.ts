// Ends a request when the server has been silent for too long, or when the user stops the turn.

export interface Watchdog {
  signal: AbortSignal;
  /** Starts the wait afresh: a request went out, or the server said something. */
  restart(): void;
  pause(): void;
  /** Rejects as soon as the signal fires, even while `work` sleeps between two attempts. */
  guard<Result>(work: Promise<Result>): Promise<Result>;
  dispose(): void;
}

export function createWatchdog(seconds: number, stop: AbortSignal): Watchdog {
  const controller = new AbortController();
  const { signal } = controller;
  const abort = (): void => controller.abort();
  let timer: NodeJS.Timeout | undefined;
  stop.addEventListener("abort", abort);
  return {
    signal,
    restart() {
      clearTimeout(timer);
      timer = setTimeout(abort, seconds * 1000).unref();
    },
    pause: () => clearTimeout(timer),
    guard: (work) =>
      new Promise((resolve, reject) => {
        signal.addEventListener("abort", () => reject(signal.reason));
        work.then(resolve, reject);
      }),
    dispose() {
      clearTimeout(timer);
      stop.removeEventListener("abort", abort);
    },
  };
}

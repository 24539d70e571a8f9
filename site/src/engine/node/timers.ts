// `node:timers`. Unlike a browser's, a timer keeps its process alive unless it is unref'd.
import { hold, nativeClearTimeout, nativeSetTimeout } from "../worker/event-loop";

type Callback = (...args: unknown[]) => void;

const running = new Set<Timer>();

class Timer {
  private id?: ReturnType<typeof setTimeout>;
  private release?: () => void;
  private isReferenced = true;

  constructor(
    private readonly callback: () => void,
    private readonly delay: number,
    private readonly repeats = false,
  ) {
    this.refresh();
  }

  refresh(): this {
    this.close();
    running.add(this);
    if (this.isReferenced) this.release = hold();
    this.id = nativeSetTimeout(() => {
      if (this.repeats) this.refresh();
      else this.close();
      this.callback();
    }, this.delay);
    return this;
  }

  unref(): this {
    this.isReferenced = false;
    this.release?.();
    return this;
  }

  close(): void {
    nativeClearTimeout(this.id);
    running.delete(this);
    this.release?.();
  }
}

export function clearAllTimers(): void {
  for (const timer of running) timer.close();
}

function clear(timer?: Timer): void {
  timer?.close?.();
}

export default {
  setTimeout: (callback: Callback, delay = 0, ...args: unknown[]): Timer =>
    new Timer(() => callback(...args), delay),
  setInterval: (callback: Callback, delay = 0, ...args: unknown[]): Timer =>
    new Timer(() => callback(...args), delay, true),
  setImmediate: (callback: Callback, ...args: unknown[]): Timer =>
    new Timer(() => callback(...args), 0),
  clearTimeout: clear,
  clearInterval: clear,
  clearImmediate: clear,
};

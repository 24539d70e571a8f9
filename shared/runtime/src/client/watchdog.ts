// Aborts a request when the server has been silent for too long, or when the user stops the turn.
import { TimeoutError } from "./errors";

export class Watchdog {
  private readonly controller = new AbortController();
  private timer?: ReturnType<typeof setTimeout>;
  private readonly onStop = (): void => this.controller.abort(this.stop.reason);
  readonly signal: AbortSignal = this.controller.signal;

  constructor(private readonly stop: AbortSignal) {
    stop.addEventListener("abort", this.onStop);
  }

  /** Starts the wait afresh: a request went out, or the answer grew. */
  restart(seconds: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.controller.abort(new TimeoutError()), seconds * 1000);
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.stop.removeEventListener("abort", this.onStop);
  }
}

// Work that a button starts and another can stop.
import { shallowReactive } from "vue";
import { CompileError, DownloadError, type Problem } from "../engine";

export class Task {
  private readonly state = shallowReactive<{ running?: AbortController; failure?: string }>({});

  constructor(private readonly onProblem?: (problem: Problem) => void) {}

  get isRunning(): boolean {
    return this.state.running !== undefined;
  }

  /** Why the last run did not get to its end. */
  get failure(): string | undefined {
    return this.state.failure;
  }

  /** Stops the run before it, if that is still going. */
  async run(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.stop();
    const running = new AbortController();
    Object.assign(this.state, { running, failure: undefined });
    try {
      await work(running.signal);
    } catch (error) {
      if (running.signal.aborted) return;
      if (error instanceof CompileError) this.onProblem?.(error.problem);
      this.state.failure = explain(error);
    } finally {
      running.abort();
      if (this.state.running === running) this.state.running = undefined;
    }
  }

  stop(): void {
    if (!this.state.running) return;
    this.state.running.abort();
    Object.assign(this.state, { running: undefined, failure: "Stopped." });
  }
}

function explain(error: unknown): string {
  if (error instanceof DownloadError) return error.message;
  if (error instanceof CompileError) {
    return `Your code has a syntax error or a broken import, so nothing was run.\n\n${error.message}`;
  }
  return `This page has a bug, and could not finish: ${error}\nUse Download to go on in a terminal.`;
}

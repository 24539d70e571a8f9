// The terminal in raw mode, as a queue of keys. What is typed during a turn waits for the prompt.
import { emitKeypressEvents, type Key as Keypress } from "node:readline";
import type { ReadStream, WriteStream } from "node:tty";

/** `name` is as in `left`, `ctrl-a` or `alt-b`. Typed or pasted characters have the name `text`. */
export interface Key {
  name: string;
  text?: string;
}

const PASTE_MARKS = { on: "\x1b[?2004h", off: "\x1b[?2004l" };
const SHOW_CURSOR = "\x1b[?25h";

export class Keyboard {
  /** While it is set, Ctrl-C and Esc call this instead of waiting in the queue. */
  onInterrupt?: () => void;
  private queue: Key[] = [];
  private pasted?: string;
  private wake?: () => void;
  private isOpen = false;

  constructor(
    readonly input: ReadStream,
    readonly output: WriteStream,
  ) {
    emitKeypressEvents(input, { escapeCodeTimeout: 50 } as never);
    process.on("exit", () => this.restore());
    // These would end the process with no `exit` event, and leave the terminal as it is.
    process.on("SIGHUP", () => process.exit(129));
    process.on("SIGINT", () => process.exit(130));
    process.on("SIGTERM", () => process.exit(143));
    for (const event of ["end", "error"]) input.on(event, () => process.exit(129));
  }

  open(): void {
    this.isOpen = true;
    this.input.setRawMode(true).on("keypress", this.receive).resume();
    this.output.write(PASTE_MARKS.on);
  }

  close(): void {
    this.isOpen = false;
    this.input.off("keypress", this.receive).setRawMode(false).pause();
    this.output.write(PASTE_MARKS.off);
  }

  get isIdle(): boolean {
    return this.queue.length === 0;
  }

  async next(signal?: AbortSignal): Promise<Key> {
    for (;;) {
      signal?.throwIfAborted();
      const key = this.queue.shift();
      if (key) return key;
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
    }
  }

  /** Runs `read` on keys pressed from now on, so that nothing typed ahead can answer a question. */
  async afresh<Result>(read: () => Promise<Result>): Promise<Result> {
    const ahead = this.queue.splice(0);
    try {
      return await read();
    } finally {
      this.queue = [...ahead, ...this.queue];
    }
  }

  /** Ctrl-Z. The call returns when the shell brings petite back. */
  suspend(): void {
    this.close();
    process.kill(0, "SIGTSTP");
    this.open();
  }

  private restore(): void {
    if (this.output.writable) this.output.write((this.isOpen ? PASTE_MARKS.off : "") + SHOW_CURSOR);
  }

  private readonly receive = (_: unknown, press: Keypress): void => {
    const key = this.decode(press);
    if (!key) return;
    if (this.onInterrupt && (key.name === "ctrl-c" || key.name === "escape")) {
      this.queue = [];
      this.onInterrupt();
    } else {
      this.queue.push(key);
    }
    this.wake?.();
  };

  private decode({ name, sequence = "", ctrl, meta }: Keypress): Key | undefined {
    if (name === "paste-start") {
      this.pasted = "";
      return undefined;
    }
    if (this.pasted !== undefined) return this.decodePasted(name, sequence);
    if (name === "escape") return { name };
    if (!meta && /^\P{Cc}+$/u.test(sequence)) return { name: "text", text: sequence };
    const modifier = (ctrl ? "ctrl-" : "") + (meta ? "alt-" : "");
    return { name: modifier + (name === "return" ? "enter" : name) };
  }

  private decodePasted(name: string | undefined, sequence: string): Key | undefined {
    if (name !== "paste-end") {
      this.pasted += sequence;
      return undefined;
    }
    const text = this.pasted?.replace(/\r\n?/g, "\n").replace(/(?![\t\n])\p{Cc}/gu, "");
    this.pasted = undefined;
    return { name: "text", text };
  }
}

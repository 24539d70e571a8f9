// Shows a conversation as it happens: the answer as it streams, and a line for all else.
import type { WriteStream } from "node:tty";
import {
  type AgentEvent,
  describeCall,
  describeEvent,
  formatDiagnostic,
  formatTrace,
  printable,
} from "@petite/runtime";
import colours from "picocolors";
import { clip, columnsOf } from "./text";

const { bold, cyan, dim, magenta, red, yellow } = colours;
const SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const PREVIEW_LINES = 3;

export class View {
  private readonly warned = new Set<string>();
  private isMidLine = false;
  private hasStreamed = false;
  private hasCompacted = false;
  private requests = 0;
  private indent = "";
  private spinner?: NodeJS.Timeout;

  constructor(
    private readonly output: WriteStream,
    private readonly trace = false,
  ) {}

  show(event: AgentEvent): void {
    switch (event.type) {
      case "request":
        this.hasStreamed = false;
        if (this.trace) this.say(formatTrace(event, ++this.requests), dim);
        this.spin("thinking");
        break;
      case "text":
        this.stream(event.delta);
        break;
      case "answer":
        if (!this.hasStreamed) this.say(event.text.trimEnd() || "(the answer is empty)");
        break;
      case "tool-call":
        this.status(cyan("●"), describeCall(event.call), bold);
        this.spin("working");
        break;
      case "tool-result":
        if (event.failed || event.call.name !== "Skill") this.showResult(event);
        break;
      default:
        this.showNews(event);
    }
  }

  /** Prints whole lines. Whatever is in the text, the terminal obeys none of it. */
  say(text: string, paint: (text: string) => string = String): void {
    this.settle();
    this.output.write(`${paint(printable(text))}\n`);
  }

  warn(text: string): void {
    this.say(`warning: ${text}`, yellow);
  }

  endTurn(): void {
    this.settle();
    this.hasStreamed = this.hasCompacted = false;
    this.indent = "";
  }

  /** Leaves the cursor at the start of an empty line. */
  settle(): void {
    this.stopSpinning();
    if (this.isMidLine) this.output.write("\n");
    this.isMidLine = false;
  }

  spin(activity: string): void {
    this.settle();
    const start = Date.now();
    this.spinner = setInterval(() => {
      const tenths = Math.floor((Date.now() - start) / 100);
      const seconds = tenths >= 20 ? ` ${Math.floor(tenths / 10)} s` : "";
      const text = `${SPINNER[tenths % SPINNER.length]} ${activity}${seconds} (Ctrl-C stops)`;
      this.output.write(`\r${dim(clip(text, columnsOf(this.output) - 1))}\x1b[K`);
    }, 100);
  }

  private stopSpinning(): void {
    if (this.spinner) this.output.write("\r\x1b[K");
    clearInterval(this.spinner);
    this.spinner = undefined;
  }

  private showNews(event: AgentEvent): void {
    if (event.type === "skill") {
      const how = event.pickedBy === "model" ? " (picked by the model)" : "";
      this.status(magenta("◆"), `skill ${event.name}${how}`, magenta);
    } else if (event.type === "routed" && event.winner) {
      const { score, matched = [] } = event.candidates[0] ?? {};
      const how = `score ${score} for ${matched.map((trigger) => `"${trigger}"`).join(", ")}`;
      this.status(magenta("◆"), `skill ${event.winner} (routed: ${how})`, magenta);
    } else if (event.type === "diagnostic") {
      const text = formatDiagnostic(event.diagnostic);
      // A skill's fault is found again in every turn. One with no file is about this prompt.
      if (event.diagnostic.file && this.warned.has(text)) return;
      this.warned.add(text);
      this.warn(event.diagnostic.severity === "error" ? `skipping ${text}` : text);
    } else if (event.type === "fork-start" || event.type === "fork-end") {
      this.indent = "";
      this.status(magenta("◇"), `subagent ${event.type === "fork-end" ? "ended" : "started"}`, dim);
      if (event.type === "fork-start") this.indent = "  ";
    } else if (event.type === "waiting" || (event.type === "compacted" && !this.hasCompacted)) {
      this.hasCompacted ||= event.type === "compacted";
      this.say(describeEvent(event)?.replace("[agent] ", "") ?? "", dim);
      this.spin("thinking");
    }
  }

  private showResult({ text, failed }: { text: string; failed: boolean }): void {
    const lines = text.trimEnd().split("\n");
    const rest = lines.length - PREVIEW_LINES;
    const shown = rest > 1 ? [...lines.slice(0, PREVIEW_LINES), `… ${rest} more lines`] : lines;
    for (const line of shown) this.status(dim("  │"), line, failed ? red : dim, 4);
  }

  private status(mark: string, text: string, paint: (text: string) => string, margin = 2): void {
    this.settle();
    const width = columnsOf(this.output) - this.indent.length - margin - 1;
    this.output.write(`${this.indent}${mark} ${paint(clip(text, width))}\n`);
  }

  private stream(delta: string): void {
    // The two halves of a CRLF can arrive apart.
    const safe = printable(delta.replace(/\r$/, ""));
    const text = this.hasStreamed ? safe : safe.replace(/^\n+/, "");
    if (!text) return;
    this.stopSpinning();
    this.output.write(text);
    this.hasStreamed = true;
    this.isMidLine = !text.endsWith("\n");
  }
}

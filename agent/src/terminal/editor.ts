// Reads one prompt from the keyboard, with history, completion and ghost text.
import { printable } from "@petite/runtime";
import type { Completion } from "@petite/typed-args";
import { changeLine, type Draft, draftOf, edit, replaceTo } from "./draft";
import { Frame, type Menu, PROMPT } from "./frame";
import type { Key, Keyboard } from "./keyboard";

export interface Help {
  /** Oldest first. */
  history: readonly string[];
  /** What Tab offers. */
  complete(beforeCursor: string): Completion[];
  /** What is offered without being asked for. */
  suggest(line: string): Completion[];
  ghost(line: string): string | undefined;
  /** The line as it stays on the screen once it is sent. */
  mask(line: string): string;
}

const LEAVING = "Ctrl-C again, or Ctrl-D, to leave";

export class Editor {
  private draft = draftOf("");
  /** `from` is the draft that the choices apply to. */
  private menu?: Menu & { from: Draft };
  private isLeaving = false;
  /** The history and, last, the new line. Edits to them last until the prompt is sent. */
  private readonly lines: string[];
  private lineAt: number;
  private readonly frame: Frame;

  constructor(
    private readonly keyboard: Keyboard,
    private readonly help: Help,
  ) {
    this.frame = new Frame(keyboard.output);
    this.lines = [...help.history, ""];
    this.lineAt = help.history.length;
  }

  /** Undefined when the user leaves. */
  async read(): Promise<string | undefined> {
    const { keyboard, frame } = this;
    keyboard.output.on("resize", this.draw);
    try {
      for (;;) {
        if (keyboard.isIdle) this.draw();
        const outcome = this.press(await keyboard.next());
        if (!outcome) continue;
        frame.erase();
        if (outcome === "leave") return undefined;
        const shown = printable(this.help.mask(this.draft.text)).trimEnd();
        keyboard.output.write(`${PROMPT}${shown.replaceAll("\n", "\n  ")}\n`);
        return this.draft.text;
      }
    } finally {
      keyboard.output.off("resize", this.draw);
    }
  }

  private readonly draw = (): void => {
    const { draft, help } = this;
    const menu = this.menu ?? { choices: help.suggest(draft.text) };
    const hint = this.isLeaving ? LEAVING : help.ghost(draft.text);
    const ghost = hint && (/\S$/.test(draft.text) ? ` ${hint}` : hint);
    this.frame.draw({ draft, ghost, menu });
  };

  private press(key: Key): "send" | "leave" | undefined {
    const { name } = key;
    const { text, cursor } = this.draft;
    if (!text && (name === "ctrl-d" || (name === "ctrl-c" && this.isLeaving))) return "leave";
    this.isLeaving = !text && name === "ctrl-c";
    if (name !== "tab") this.menu = undefined;

    if (name === "enter" && text[cursor - 1] === "\\") {
      this.draft = replaceTo(this.draft, cursor - 1, "\n");
    } else if (name === "enter") return text.trim() ? "send" : undefined;
    else if (name === "tab") this.complete();
    else if (name === "up" || name === "ctrl-p") this.step(-1);
    else if (name === "down" || name === "ctrl-n") this.step(1);
    else if (name === "ctrl-c") this.draft = draftOf("");
    else if (name === "ctrl-l") this.keyboard.output.write("\x1b[H\x1b[2J");
    else if (name === "ctrl-z") {
      this.frame.erase();
      this.keyboard.suspend();
    } else this.draft = edit(this.draft, key);
    return undefined;
  }

  private step(step: -1 | 1): void {
    const moved = changeLine(this.draft, step);
    const recalled = this.lines[this.lineAt + step];
    if (moved) this.draft = moved;
    else if (recalled !== undefined) {
      this.lines[this.lineAt] = this.draft.text;
      this.lineAt += step;
      this.draft = draftOf(recalled);
    }
  }

  /** The first Tab fills in what all choices share. Further ones go through the choices. */
  private complete(): void {
    if (this.menu) {
      const { choices, from, chosen = -1 } = this.menu;
      this.menu.chosen = (chosen + 1) % choices.length;
      const choice = choices[this.menu.chosen];
      if (choice) this.draft = replaceTo(from, choice.start, choice.text);
      return;
    }
    const from = this.draft;
    const choices = this.help.complete(from.text.slice(0, from.cursor));
    const [first] = choices;
    if (!first) return;
    const shared = choices.length === 1 ? `${first.text} ` : sharedStart(choices);
    if (choices.length === 1 || first.start + shared.length > from.cursor) {
      this.draft = replaceTo(from, first.start, shared);
    }
    if (choices.length > 1) this.menu = { choices, from };
  }
}

function sharedStart(choices: Completion[]): string {
  const shared = [...(choices[0]?.text ?? "")];
  for (const { text } of choices) while (!text.startsWith(shared.join(""))) shared.pop();
  return shared.join("");
}

// The input area: the draft, its ghost text and the menu below it, redrawn in place.
import type { WriteStream } from "node:tty";
import { printable } from "@petite/runtime";
import type { Completion } from "@petite/typed-args";
import widthOf from "fast-string-width";
import colours from "picocolors";
import type { Draft } from "./draft";
import { clip, columnsOf, expandTabs, rowsOf } from "./text";

export const PROMPT = `${colours.cyan("›")} `;
const MENU_ROWS = 8;

export interface Menu {
  choices: Completion[];
  /** The choice that Tab has put into the draft. */
  chosen?: number;
}

export interface Picture {
  draft: Draft;
  ghost?: string;
  menu?: Menu;
}

export class Frame {
  /** The widths of the rows up to the cursor. A narrower window wraps them again. */
  private above: number[] = [];

  constructor(private readonly output: WriteStream) {}

  draw({ draft, ghost, menu }: Picture): void {
    const width = columnsOf(this.output) - 3;
    const height = Math.max((this.output.rows || 24) - 1, 1);
    const rows = wrap(draft.text, width);
    const before = wrap(draft.text.slice(0, draft.cursor), width);
    const [row, column] = [before.length - 1, 2 + widthOf(before.at(-1) ?? "")];
    const lines = rows.map((text, index) => (index === 0 ? PROMPT : "  ") + text);
    if (ghost)
      lines.push(lines.pop() + colours.dim(clip(ghost, width - widthOf(rows.at(-1) ?? ""))));
    if (menu) lines.push(...menuLines(menu, width));

    // Rows that have scrolled off the screen could not be erased, so no more are drawn than fit.
    const top = Math.max(0, Math.min(row - Math.floor(height / 2), lines.length - height));
    const shown = lines.slice(top, top + height);
    const back = up(top + shown.length - 1 - row);
    this.output.write(`${this.eraser()}${shown.join("\n")}${back}\x1b[${column + 1}G`);
    this.above = [...lines.slice(top, row).map((line) => widthOf(line)), column];
  }

  erase(): void {
    this.output.write(this.eraser());
    this.above = [];
  }

  private eraser(): string {
    const columns = columnsOf(this.output);
    const rows = this.above.reduce(
      (sum, width) => sum + Math.max(1, Math.ceil(width / columns)),
      0,
    );
    return `${up(rows - 1)}\r\x1b[J`;
  }
}

function up(rows: number): string {
  return rows > 0 ? `\x1b[${rows}A` : "";
}

function wrap(text: string, width: number): string[] {
  const lines = expandTabs(printable(text)).split("\n");
  return lines.flatMap((line) => rowsOf(line, width));
}

function menuLines({ choices, chosen = -1 }: Menu, width: number): string[] {
  const first = Math.max(0, chosen - MENU_ROWS + 1);
  const shown = choices.slice(first, first + MENU_ROWS);
  const labelWidth = Math.min(width, Math.max(...shown.map(({ label }) => widthOf(label))));
  const lines = shown.map(({ label, description = "" }, index) => {
    const name = clip(label, width);
    const gap = " ".repeat(Math.max(0, labelWidth - widthOf(name)));
    const about = clip(description, width - labelWidth - 2);
    const paint = first + index === chosen ? colours.inverse : colours.cyan;
    return `  ${paint(name)}${about && `${gap}  ${colours.dim(about)}`}`;
  });
  const rest = choices.length - first - shown.length;
  return rest > 0 ? [...lines, colours.dim(`  ${clip(`and ${rest} more`, width)}`)] : lines;
}

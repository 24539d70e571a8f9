// Shows the whole of what a tool call would do, and asks whether it may.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { redact } from "@petite/runtime/redact";
import colours from "picocolors";
import type { Answer, Question } from "../permissions/question";
import { draftOf, edit } from "./draft";
import { Frame } from "./frame";
import type { Keyboard } from "./keyboard";
import { columnsOf, expandTabs, rowsOf, spellOut } from "./text";

const { bold, dim, green, red, yellow } = colours;

interface Block {
  mark: string;
  text: string;
}

export async function askApproval(
  question: Question,
  keyboard: Keyboard,
  secrets: Iterable<string>,
  signal?: AbortSignal,
): Promise<Answer> {
  const { output } = keyboard;
  const show = (text: string): string => expandTabs(spellOut(redact(text, secrets)));
  const { title, blocks } = describe(question);
  // Every row starts with a mark, so no text of the model's can pose as petite's own.
  const rows = blocks.flatMap(({ mark, text }) =>
    show(text)
      .split("\n")
      .flatMap((line) => rowsOf(line, columnsOf(output) - 5))
      .map((row) => `  ${mark} ${row}`),
  );
  const isTall = rows.length > (output.rows || 24) - 5;
  const lines = [
    yellow(show(title).replaceAll("\n", "\\n")),
    ...rows,
    ...(isTall ? [yellow(`That is ${rows.length} rows: scroll up to read them all.`)] : []),
    `${bold("Allow it?")} [y/N]`,
  ];
  output.write(`${lines.join("\n")}\n`);

  const { always } = question;
  const hint = `y, n, ${always ? `a (allow ${always}), ` : ""}or say what to do instead`;
  const answer = await keyboard.afresh(() => readAnswer(keyboard, hint, signal));
  output.write(`${dim(`› ${show(answer) || "no"}`)}\n`);
  if (/^y(?:es)?$/i.test(answer)) return true;
  if (always && /^a(?:lways)?$/i.test(answer)) return "always";
  return { refusal: `the user said no${/^(?:no?|a|)$/i.test(answer) ? "" : `: ${answer}`}` };
}

function describe({ tool, args, reason, access, always }: Question): {
  title: string;
  blocks: Block[];
} {
  const { command, file_path, content, old_string, new_string, replace_all } = args as Record<
    string,
    string
  >;
  if (tool === "Bash") return { title: "Run this command:", blocks: [block(dim("│"), command)] };
  const path = access && "path" in access ? access.path : undefined;
  const target = path === resolve(file_path ?? "") ? undefined : path;
  const file = `${file_path}${target ? ` → ${target}` : ""}${always ? "" : ` (${reason})`}`;
  if (tool === "Write") {
    const verb = existsSync(target ?? file_path ?? "") ? "Replace all of" : "Create";
    return { title: `${verb} ${file}:`, blocks: [block(green("+"), content)] };
  }
  if (tool !== "Edit") return { title: `${tool} ${file}`, blocks: [] };
  return {
    title: `Edit ${file}${replace_all ? ", wherever this text occurs" : ""}:`,
    blocks: [block(red("-"), old_string), block(green("+"), new_string)],
  };
}

function block(mark: string, text = ""): Block {
  return { mark, text: text.replace(/\n$/, "") };
}

/** An answer needs Enter, so that a key meant for the next prompt cannot approve anything. */
async function readAnswer(keyboard: Keyboard, hint: string, signal?: AbortSignal): Promise<string> {
  const frame = new Frame(keyboard.output);
  let draft = draftOf("");
  try {
    for (;;) {
      frame.draw({ draft, ghost: draft.text ? undefined : hint });
      const key = await keyboard.next(signal);
      if (key.name === "enter") return draft.text.trim();
      if (key.name === "ctrl-d" && !draft.text) return "";
      draft = edit(draft, key);
    }
  } finally {
    frame.erase();
  }
}

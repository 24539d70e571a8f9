// Asks at the terminal before a real model runs a command or writes a file.
import { appendFileSync } from "node:fs";
import type { ToolCall } from "../messages";
import { printable } from "../printable";
import { redact } from "../redact";
import type { Approval } from "../session";

export async function askFirst(
  { name }: ToolCall,
  args: unknown,
  secrets: Iterable<string>,
): Promise<Approval> {
  if (name !== "Bash" && name !== "Write") return { approved: true };
  const { command, file_path, content } = args as Record<string, string>;
  // In full, since the status line is cut short.
  const action = name === "Bash" ? `run:\n${command}` : `write to ${file_path}:\n${content}`;
  const shown = printable(redact(action, secrets)).trimEnd().replaceAll("\n", "\n  │ ");
  const question = `The model wants to ${shown}\nAllow it? [y/N] `;
  if (process.stderr.isTTY) process.stderr.write(question);
  else appendFileSync("/dev/tty", question);
  return /^y(es)?$/i.test((await readLine()).trim())
    ? { approved: true }
    : { approved: false, reason: "the user said no" };
}

async function readLine(): Promise<string> {
  if (process.stdin.readableEnded) return "";
  const { createInterface } = await import("node:readline");
  // The terminal does the editing itself, so there is no raw mode to undo after Ctrl-C.
  const lines = createInterface({ input: process.stdin, terminal: false });
  try {
    for await (const line of lines) return line;
    return "";
  } finally {
    lines.close();
  }
}

// Shows where a resumed conversation left off: its last prompt, and the answer to it.
import { counted, joinParts } from "@petite/runtime";
import colours from "picocolors";
import type { Conversation } from "../conversations/store";
import type { View } from "./view";

const MAX_PROMPT_CHARS = 400;

export async function showRecap({ history, savedAt }: Conversation, view: View): Promise<void> {
  const prompts = history.filter((message) => message.role === "user");
  const when = savedAt.toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  view.say(`\nResumed after ${counted(prompts.length, "prompt")}, from ${when}:`, colours.dim);

  const parts = prompts.at(-1)?.parts ?? [];
  // A skill's instructions stand where its name was typed, and their first line names it.
  const typed = joinParts(parts.filter(({ level }) => level === "prompt"));
  const prompt = typed || (parts[0]?.text.split("\n", 1)[0] ?? "");
  const isLong = prompt.length > MAX_PROMPT_CHARS;
  view.showPrompt(isLong ? `${prompt.slice(0, MAX_PROMPT_CHARS)}…` : prompt);

  const last = history.at(-1);
  await view.loadMarkdown();
  if (last?.role === "assistant") view.showMarkdown(last.text);
}

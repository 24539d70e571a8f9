// Keeps a conversation fit to send: roles alternate, and every tool call has its result.
import type { Message } from "./messages";

/** Ends a turn that broke off. What it did stays on record, since files may have changed. */
export function closeTurn(history: Message[], answerSoFar = ""): void {
  const last = history.at(-1);
  if (!last || (last.role === "assistant" && last.calls.length === 0)) return;

  const replyAt = history.findLastIndex((message) => message.role !== "tool");
  const reply = history[replyAt];
  const results = history.length - replyAt - 1;
  for (const call of reply?.role === "assistant" ? reply.calls.slice(results) : []) {
    const text = "Error: the turn was stopped before this call finished";
    history.push({ role: "tool", callId: call.id, parts: [{ level: "tool-result", text }] });
  }
  const text = answerSoFar.trim()
    ? `${answerSoFar}\n\n(This answer was cut off.)`
    : "(This turn ended without an answer.)";
  history.push({ role: "assistant", text, calls: [] });
}

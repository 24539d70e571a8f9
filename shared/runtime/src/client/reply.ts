// Gathers a response into one message, and refuses one that is not whole.
import type { IncomingMessage } from "node:http";
import { Failure } from "../diagnostics";
import type { AssistantMessage } from "../messages";
import type { Session } from "../session";
import { type Delta, readChoices } from "./chunks";
import { AnswerCut, ContextOverflow, cutOff, ServerError } from "./failures";
import { assembleCalls } from "./tool-calls";
import type { Watchdog } from "./watchdog";

export async function readReply(
  response: IncomingMessage,
  watchdog: Watchdog,
  emit: Session["emit"],
): Promise<AssistantMessage> {
  const deltas: Delta[] = [];
  let finish: string | undefined;
  for await (const choice of readChoices(response)) {
    const delta = choice.delta ?? choice.message ?? {};
    // Comments and empty chunks keep a connection open, but are no sign of an answer.
    if (Object.entries(delta).some(([key, value]) => key !== "role" && value)) watchdog.restart();
    deltas.push(delta);
    finish = choice.finish_reason || finish;
    if (textOf(delta)) emit({ type: "text", delta: textOf(delta) });
  }
  if (deltas.length === 0) {
    throw new ContextOverflow(
      "the server sent an empty answer, as some do when the context is full",
    );
  }

  const reasoning = reasoningOf(deltas);
  const reply: AssistantMessage = {
    role: "assistant",
    text: deltas.map(textOf).join(""),
    calls: assembleCalls(deltas.flatMap((delta) => delta.tool_calls ?? [])),
    ...(reasoning && { reasoning }),
  };
  checkFinish(finish, reply);
  return reply;
}

/** Ollama drops a tool call that it cannot parse, or that names no tool, and reports success. */
export function requireContent({ text, calls }: AssistantMessage): void {
  if (text.trim() || calls.length > 0) return;
  throw new Failure(
    "the model's reply was blank",
    "try again or use a stronger model: some servers drop a tool call that is written badly",
  );
}

/** Only failures are read from the reason. Whether to run tools is read from the calls. */
function checkFinish(finish: string | undefined, { calls }: AssistantMessage): void {
  if (!finish) throw cutOff();
  if (finish === "error") throw new ServerError("the model failed in the middle of its answer");
  if (finish === "content_filter") {
    throw new Failure("the server's content filter stopped the answer", "reword the prompt");
  }
  if (finish === "length") {
    throw new AnswerCut(
      `the answer was cut at the model's token limit${calls.length > 0 ? ", so its tool calls were not run" : ""}`,
      "raise PETITE_MAX_TOKENS or the server's context size, or ask for less at a time",
    );
  }
}

function textOf({ content, refusal }: Delta): string {
  if (Array.isArray(content)) return content.map((part) => part.text ?? "").join("");
  return content || refusal || "";
}

function reasoningOf(deltas: Delta[]): AssistantMessage["reasoning"] {
  const thoughts = deltas.flatMap((delta) => delta.reasoning_content ?? []);
  const details = joinDetails(deltas.flatMap((delta) => delta.reasoning_details ?? []));
  if (thoughts.length === 0 && details.length === 0) return undefined;
  return {
    ...(thoughts.length > 0 && { reasoning_content: thoughts.join("") }),
    ...(details.length > 0 && { reasoning_details: details }),
  };
}

interface Detail {
  type?: string;
  index?: number;
  text?: string;
  signature?: string;
}

/** A block of reasoning streams in pieces, and its signature holds only for the whole. */
function joinDetails(pieces: unknown[]): Detail[] {
  const blocks: Detail[] = [];
  for (const piece of pieces as Detail[]) {
    const last = blocks.at(-1);
    const open = last?.type === "reasoning.text" && !last.signature;
    if (open && piece.type === last.type && piece.index === last.index) {
      Object.assign(last, piece, { text: (last.text ?? "") + (piece.text ?? "") });
    } else {
      blocks.push({ ...piece });
    }
  }
  return blocks;
}

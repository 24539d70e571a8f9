// Reads a response as chunks, whether the server streams or sends one whole completion.
import type { IncomingMessage } from "node:http";
import { _iterSSEMessages } from "openai/core/streaming";
import { Failure } from "../diagnostics";
import { cutOff, parseJson, ServerError } from "./failures";
import { readText } from "./http";
import type { CallDelta } from "./tool-calls";

export interface Delta {
  content?: string | { text?: string }[] | null;
  refusal?: string | null;
  tool_calls?: CallDelta[] | null;
  reasoning_content?: string | null;
  reasoning_details?: unknown[] | null;
}

export interface Choice {
  delta?: Delta | null;
  message?: Delta | null;
  finish_reason?: string | null;
  error?: unknown;
}

interface Chunk {
  choices?: Choice[] | null;
  object?: string;
  error?: unknown;
}

export async function* readChoices(response: IncomingMessage): AsyncGenerator<Choice> {
  let finished = false;
  try {
    const choices = response.headers["content-type"]?.includes("event-stream")
      ? readEvents(response.iterator({ destroyOnReturn: false }))
      : readWhole(await readText(response));
    for await (const choice of choices) {
      finished ||= Boolean(choice.finish_reason);
      yield choice;
    }
  } catch (error) {
    if (error !== response.errored) throw error;
    if (!finished) throw cutOff();
  } finally {
    // A complete response leaves its connection open for the next request.
    if (response.complete) response.resume();
    else response.destroy();
  }
}

async function* readEvents(body: AsyncIterable<Uint8Array | string>): AsyncGenerator<Choice> {
  // The SDK's `Stream` reads on after [DONE], and would hang on a server that stays connected.
  for await (const { event, data } of _iterSSEMessages({ body } as never, new AbortController())) {
    if (data.startsWith("[DONE]")) return;
    if (event === "error") throw new ServerError(parseJson(data) ?? data);
    if (data.trim()) yield* choicesOf(data);
  }
}

async function* readWhole(text: string): AsyncGenerator<Choice> {
  if (/^\s*(data|event)?:/.test(text)) {
    const { Readable } = await import("node:stream");
    yield* readEvents(Readable.from([`${text}\n\n`]));
  } else if (text.trim()) {
    // JSON that parses has arrived whole, so it needs no finish reason.
    yield* choicesOf(text).map((one) => ({ ...one, finish_reason: one.finish_reason ?? "stop" }));
  }
}

function choicesOf(json: string): Choice[] {
  const chunk = parseJson(json) as Chunk | null | undefined;
  if (typeof chunk !== "object" || chunk === null || !isWellFormed(chunk)) {
    throw new Failure(
      `the server sent something that is no chat completion: ${JSON.stringify(json.slice(0, 80))}`,
      "check that the base URL is that of an OpenAI-compatible API; it usually ends in /v1",
    );
  }
  if (chunk.error || chunk.object === "error") throw new ServerError(chunk);
  const choice = chunk.choices?.[0];
  if (choice?.error) throw new ServerError(choice);
  return choice ? [choice] : [];
}

/** Whether the lists in a chunk are lists of objects, as the code that reads them expects. */
function isWellFormed({ choices }: Chunk): boolean {
  const delta = choices?.[0]?.delta ?? choices?.[0]?.message;
  const parts = typeof delta?.content === "string" ? [] : delta?.content;
  return [choices, parts, delta?.tool_calls, delta?.reasoning_details].every(
    (list) => list == null || (Array.isArray(list) && list.every((item) => item instanceof Object)),
  );
}

// A model that says what a check tells it to, and remembers what it was sent.
import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import type { Action } from "./setup";

export interface SentRequest {
  messages: { role: string; text: string }[];
  tools: { name: string; json: string }[];
}

export interface ScriptedServer {
  url: string;
  requests: SentRequest[];
  /** What arrived that was no chat request. */
  strays: string[];
  close(): void;
}

interface WireRequest {
  stream?: boolean;
  messages: { role: string; content?: string | { text?: string }[] | null }[];
  tools?: { function?: { name?: string } }[];
}

export async function startServer(
  decide: (request: SentRequest, index: number) => Action,
): Promise<ScriptedServer> {
  const requests: SentRequest[] = [];
  const strays: string[] = [];
  const server = createServer(async (incoming, response) => {
    const body = await text(incoming).catch(() => "");
    const parsed = incoming.url?.endsWith("/chat/completions") ? parse(body) : undefined;
    if (!parsed) {
      strays.push(`${incoming.method} ${incoming.url}\n${body}`.trim());
      const message = "POST a JSON object with `messages` to /v1/chat/completions";
      response.writeHead(400, { "content-type": "application/json" });
      response.end(JSON.stringify({ error: { message } }));
      return;
    }
    const index = requests.push(parsed.request) - 1;
    respond(response, decide(parsed.request, index), index, parsed.stream);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  return { url, requests, strays, close: () => server.close().closeAllConnections() };
}

/** Gives nothing back for a body that is not JSON, or not the shape of a chat request. */
function parse(body: string): { request: SentRequest; stream: boolean } | undefined {
  try {
    const wire: WireRequest = JSON.parse(body);
    const messages = wire.messages.map(({ role, content }) => ({
      role,
      text: Array.isArray(content)
        ? content.map((part) => part.text).join("\n\n")
        : String(content ?? ""),
    }));
    const tools = (wire.tools ?? []).map((tool) => ({
      name: tool.function?.name ?? "",
      json: JSON.stringify(tool),
    }));
    return { request: { messages, tools }, stream: wire.stream === true };
  } catch {
    return undefined;
  }
}

function respond(response: ServerResponse, action: Action, index: number, stream: boolean): void {
  const envelope = { id: `reply-${index}`, created: 0, model: "scripted" };
  const message = messageFor(action, index);
  const finish_reason = "say" in action ? "stop" : "tool_calls";
  if (!stream) {
    const choices = [{ index: 0, message, finish_reason }];
    response.writeHead(200, { "content-type": "application/json" });
    response.end(JSON.stringify({ ...envelope, object: "chat.completion", choices }));
    return;
  }
  const chunks = [
    { index: 0, delta: message, finish_reason: null },
    { index: 0, delta: {}, finish_reason },
  ].map((choice) => ({ ...envelope, object: "chat.completion.chunk", choices: [choice] }));
  const events = [...chunks.map((chunk) => JSON.stringify(chunk)), "[DONE]"];
  response.writeHead(200, { "content-type": "text/event-stream" });
  response.end(events.map((data) => `data: ${data}\n\n`).join(""));
}

function messageFor(action: Action, index: number): object {
  if ("say" in action) return { role: "assistant", content: action.say };
  const call = { name: action.call, arguments: JSON.stringify(action.with) };
  const tool_calls = [{ index: 0, id: `call_${index}`, type: "function", function: call }];
  return { role: "assistant", content: "", tool_calls };
}

// A server on loopback that plays a script, and refuses whatever the fussiest real server would.
import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { readText } from "../client/http";
import { isJsonObject, type RequestBody } from "../request";
import { json, type Reply } from "./replies";

export interface Received {
  path: string;
  headers: IncomingHttpHeaders;
  body: RequestBody;
  /** When it arrived, by `performance.now()`. */
  at: number;
}

export interface FakeServer {
  url: string;
  requests: Received[];
  close(): Promise<void>;
}

/** Answers each request with the next reply. The last one is repeated. */
export async function startFakeServer(replies: readonly Reply[]): Promise<FakeServer> {
  const requests: Received[] = [];
  const server = createServer(async (request, response) => {
    const body: RequestBody = JSON.parse(await readText(request));
    const reply = replies[requests.length] ?? replies.at(-1);
    requests.push({
      path: request.url ?? "",
      headers: request.headers,
      body,
      at: performance.now(),
    });
    const fault = faultIn(body);
    await play(fault || !reply ? json({ error: fault ?? "no script" }, 400) : reply, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    requests,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

async function play(reply: Reply, response: ServerResponse): Promise<void> {
  response.writeHead(reply.status ?? 200, reply.headers);
  for (const piece of reply.pieces) {
    if (response.destroyed) return;
    response.write(piece);
    await sleep(reply.pause ?? 1);
  }
  if (reply.ending === "cut") response.socket?.end();
  else if (reply.ending !== "stall") response.end();
}

/** Why some real server would refuse this request, if one would. */
export function faultIn(body: RequestBody): string | undefined {
  if (!body.max_tokens && !body.max_completion_tokens) return "there is no cap on output";
  let unanswered: string[] = [];
  let previous = "system";
  for (const [index, message] of body.messages.entries()) {
    if (typeof message.content !== "string") return "content must be text";
    if (message.role === "system" && index > 0) return "the system message must come first";
    if (message.role === "tool") {
      if (unanswered.shift() !== message.tool_call_id) return "a result has no call";
    } else if (unanswered.length > 0) {
      return "a call has no result";
    } else if (message.role === "user" && (previous === "user" || previous === "tool")) {
      return "roles must alternate";
    } else if (message.role === "assistant") {
      if (previous !== "user" && previous !== "tool") return "roles must alternate";
      const calls = (message.tool_calls ?? []).filter((call) => call.type === "function");
      unanswered = calls.map(({ id }) => id);
      if (!message.content && calls.length === 0) return "an assistant message is empty";
      if (new Set(unanswered.filter(Boolean)).size < calls.length) return "call ids must differ";
      if (!calls.every((call) => isJsonObject(call.function.arguments))) return "broken arguments";
    }
    previous = message.role;
  }
  return unanswered.length > 0 ? "a call has no result" : undefined;
}

// Serves the practice model's decisions in the Chat Completions format, streamed or whole.
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { decide } from "./decide";
import type { ChatRequest } from "./request";

export interface PracticeModel {
  /** The base URL for a client. It ends in `/v1`. */
  url: string;
  close(): Promise<void>;
}

export async function startPracticeModel(): Promise<PracticeModel> {
  const server = createServer((request, response) => {
    serve(request, response).catch((error: Error) => {
      const message = `this is no Chat Completions request: ${error.message}`;
      sendJson(response, 400, { error: { message } });
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
  if (request.method !== "POST" || request.url !== "/v1/chat/completions") {
    const message = "the practice model serves only POST /v1/chat/completions";
    return sendJson(response, 404, { error: { message } });
  }
  let body = "";
  for await (const chunk of request.setEncoding("utf8")) body += chunk;
  answer(JSON.parse(body), response);
}

function answer(request: ChatRequest, response: ServerResponse): void {
  const decision = decide(request);
  const id = `call_${request.messages.length}`;
  const message =
    "text" in decision
      ? { role: "assistant", content: decision.text }
      : { role: "assistant", content: "", tool_calls: [toolCall(id, decision)] };
  const finish_reason = "text" in decision ? "stop" : "tool_calls";
  const envelope = (object: string, choice: object): object => ({
    id: "practice",
    object,
    created: 0,
    model: "practice",
    choices: [{ index: 0, ...choice }],
  });

  if (!request.stream) {
    sendJson(response, 200, envelope("chat.completion", { message, finish_reason }));
    return;
  }
  const events = [
    { delta: message, finish_reason: null },
    { delta: {}, finish_reason },
  ].map((choice) => `data: ${JSON.stringify(envelope("chat.completion.chunk", choice))}\n\n`);
  response.writeHead(200, { "content-type": "text/event-stream" });
  response.end(`${events.join("")}data: [DONE]\n\n`);
}

function toolCall(id: string, { tool, args }: { tool: string; args: object }): object {
  const call = { name: tool, arguments: JSON.stringify(args) };
  return { index: 0, id, type: "function", function: call };
}

function sendJson(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
}

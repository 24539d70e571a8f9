// Stands between an agent and its model, and shows the JSON that passes each way.
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { printable } from "@petite/runtime";

export interface Relay {
  /** What the agent takes for the model's base URL. */
  url: string;
  close(): void;
}

/** Headers are passed on and never shown, since one of them holds the key. */
export async function startRelay(baseUrl: string, show: (text: string) => void): Promise<Relay> {
  let requests = 0;

  async function forward(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const number = ++requests;
    const { method, url: path } = request;
    const body = await text(request);
    show(formatBody(`request ${number}: ${method} ${path}`, body));
    const agentLeft = new AbortController();
    response.on("close", () => agentLeft.abort());
    const reply = await fetch(baseUrl + path, {
      signal: agentLeft.signal,
      method,
      headers: endToEndHeaders(request),
      body: body || undefined,
    });
    const answer = await reply.text();
    show(formatBody(`reply ${number}: ${reply.status}`, answer));
    response.writeHead(reply.status, { "content-type": reply.headers.get("content-type") ?? "" });
    response.end(answer);
  }

  const server = createServer((request, response) => {
    forward(request, response).catch((error: Error) => {
      const cause = error.cause instanceof Error ? error.cause : error;
      const message = `cannot reach the model's server: ${cause.message}`;
      response.writeHead(502, { "content-type": "application/json" });
      response.end(JSON.stringify({ error: { message } }));
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}

function endToEndHeaders({ headers }: IncomingMessage): [string, string][] {
  const ofThisHop = /^(host|connection|keep-alive|content-length|(transfer|accept)-encoding)$/;
  return Object.entries(headers)
    .filter(([name]) => !ofThisHop.test(name))
    .map(([name, value]) => [name, String(value)]);
}

function formatBody(title: string, body: string): string {
  const lines = indentedJson(body).trimEnd().split("\n");
  return printable([`[trace] ${title}`, ...lines.map((line) => `  │ ${line}`)].join("\n"));
}

function indentedJson(body: string): string {
  try {
    return JSON.stringify(JSON.parse(body), null, 2);
  } catch {
    // A stream of events, or a server's error page.
    return body;
  }
}

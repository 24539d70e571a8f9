// Stands in for `fetch`. The page answers for the model, and no request leaves the browser.
import type { HttpResponse } from "../protocol";
import { unsupported } from "./ending";
import { waitFor } from "./event-loop";
import { tell } from "./page";

const waiting = new Map<number, (response: HttpResponse) => void>();
let lastId = 0;

export function deliver(id: number, response: HttpResponse): void {
  waiting.get(id)?.(response);
  waiting.delete(id);
}

export function fetch(input: RequestInfo | URL, init?: RequestInit): Promise<Response> {
  return waitFor(exchange(input, init));
}

async function exchange(input: RequestInfo | URL, init: RequestInit = {}): Promise<Response> {
  const { pathname, search, hostname } = new URL(input instanceof Request ? input.url : input);
  if (hostname !== "127.0.0.1") unsupported(`${hostname} cannot be reached from this page`);
  const sent = new Request(input, init);
  sent.signal.throwIfAborted();
  const body = typeof init.body === "string" ? init.body : await sent.text();
  const id = ++lastId;
  tell({ type: "request", id, request: { method: sent.method, url: pathname + search, body } });
  return new InMemoryResponse(await new Promise((resolve) => waiting.set(id, resolve)));
}

/** A browser reads a body in tasks of its own, during which the process would seem to be idle. */
class InMemoryResponse extends Response {
  private readonly content: string;

  constructor({ status, headers, body }: HttpResponse) {
    const stream = new ReadableStream({
      start(controller) {
        controller.enqueue(new TextEncoder().encode(body));
        controller.close();
      },
    });
    super(stream, { status, headers });
    this.content = body;
  }

  override async text(): Promise<string> {
    return this.content;
  }

  override async json(): Promise<unknown> {
    return JSON.parse(this.content);
  }
}

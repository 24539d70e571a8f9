// Sends a request through the `openai` client, which retries what is worth retrying.
import type { IncomingMessage } from "node:http";
import { OpenAI } from "openai/client";
import type { ModelConfig } from "../config";
import type { RequestBody } from "../request";
import type { Session } from "../session";
import { ServerError } from "./failures";
import { post, readText } from "./http";
import type { Watchdog } from "./watchdog";

const RETRIES = 2;
/** The SDK would sleep for as long as a server asks, even for a day. */
const LONGEST_WAIT_SECONDS = 60;

type Built = Awaited<ReturnType<OpenAI["buildRequest"]>>;

/**
 * The SDK builds headers with the global `Headers`, and the first use of that loads the whole of
 * Node's fetch. This client leaves the headers to `attempt`, so the request goes out sooner.
 */
class LeanClient extends OpenAI {
  override async buildRequest(options: Parameters<OpenAI["buildRequest"]>[0]): Promise<Built> {
    const req = { method: options.method, body: JSON.stringify(options.body) };
    return {
      req: req as Built["req"],
      url: this.buildURL(options.path, null),
      timeout: 2 ** 31 - 1,
    };
  }
}

/** Resolves with a successful response, its body still unread. */
export async function send(
  body: RequestBody,
  { baseUrl, apiKey }: ModelConfig,
  watchdog: Watchdog,
  emit: Session["emit"],
): Promise<IncomingMessage> {
  const { signal } = watchdog;
  const headers = {
    "content-type": "application/json",
    "user-agent": "petite",
    ...(apiKey && { authorization: `Bearer ${apiKey}` }),
  };
  let attempts = 0;
  let lastError: unknown;
  // The SDK's work ends with the first success. It is stopped there rather than given the response,
  // because preparing its log line would load Node's fetch after all, and hold up the first word.
  let success: IncomingMessage | undefined;
  const stop = new AbortController();
  signal.addEventListener("abort", () => stop.abort(), { once: true });

  const attempt = async (url: unknown, init?: RequestInit): Promise<Response> => {
    const mayRetry = ++attempts <= RETRIES;
    const announce = (cause: string, when: string): void => {
      const reason = `${cause}; trying again ${when} (${attempts} of ${RETRIES})`;
      if (mayRetry && !signal.aborted) emit({ type: "waiting", reason });
    };
    watchdog.restart();
    try {
      const message = await post(String(url), String(init?.body), { headers, signal });
      const status = message.statusCode ?? 0;
      if (status < 300) {
        success = message;
        stop.abort();
        throw stop.signal.reason;
      }

      lastError = new ServerError(message.headers.location ?? (await readText(message)), status);
      message.resume();
      watchdog.pause();
      const wait = secondsToWait(message);
      const retry = isPassing(status) && wait <= LONGEST_WAIT_SECONDS;
      if (retry) announce(`the server answered ${status}`, wait ? `in ${wait} s` : "shortly");
      return asResponse(message, retry);
    } catch (error) {
      if (success) throw error;
      lastError = error;
      watchdog.pause();
      announce("no connection to the server", "shortly");
      throw error;
    }
  };

  const client = new LeanClient({
    baseURL: baseUrl,
    apiKey: "set by attempt",
    fetch: attempt,
    maxRetries: RETRIES,
    logLevel: "off",
  });
  const ending = await client.chat.completions
    .create(body, { signal: stop.signal })
    .catch((error: unknown) => error);
  if (success) return success;
  // The SDK's own error drops any body that is not shaped like OpenAI's.
  throw lastError ?? ending;
}

function isPassing(status: number): boolean {
  return status === 408 || status === 409 || status === 429 || status >= 500;
}

function secondsToWait({ headers }: IncomingMessage): number {
  const after = headers["retry-after"] ?? "";
  const seconds =
    Number(headers["retry-after-ms"]) / 1000 ||
    (Number.isNaN(Number(after)) ? (Date.parse(after) - Date.now()) / 1000 : Number(after));
  return seconds > 0 ? Math.ceil(seconds) : 0;
}

/** As much of a failed `Response` as the SDK reads. */
function asResponse(message: IncomingMessage, retry: boolean): Response {
  const status = message.statusCode ?? 0;
  const headers = new Map(Object.entries({ ...message.headers, "x-should-retry": String(retry) }));
  return { ok: false, status, headers, body: null, text: async () => "" } as never;
}

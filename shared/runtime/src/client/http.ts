// HTTP on node:http, which starts much faster than the global fetch.
import type { IncomingMessage, RequestOptions } from "node:http";

export async function post(
  url: string,
  body: string,
  options: Pick<RequestOptions, "headers" | "signal">,
): Promise<IncomingMessage> {
  const { request } = await (url.startsWith("https:") ? import("node:https") : import("node:http"));
  return new Promise((resolve, reject) => {
    request(url, { method: "POST", ...options }, resolve)
      .on("error", reject)
      .end(body);
  });
}

export async function readText(response: IncomingMessage): Promise<string> {
  let text = "";
  for await (const chunk of response.setEncoding("utf8")) text += chunk;
  return text;
}

import OpenAI from "openai";
import { afterAll, expect, test } from "vitest";
import { startPracticeModel } from "../src/index";

const { url, close } = await startPracticeModel();
afterAll(close);
const { completions } = new OpenAI({ baseURL: url, apiKey: "none" }).chat;
const asking = (content) => ({
  model: "any",
  messages: [{ role: "user", content }],
  tools: [{ type: "function", function: { name: "Bash" } }],
});

test.each([
  ["whole", (request) => completions.create(request)],
  ["streamed", (request) => completions.stream(request).finalChatCompletion()],
])("the stock client understands it, %s", async (_, complete) => {
  const said = await complete(asking([{ type: "text", text: "Respond with exactly: é" }]));
  expect(said.choices[0]).toMatchObject({ message: { content: "é" }, finish_reason: "stop" });
  const called = await complete(asking("Run `ls` using the Bash tool"));
  const call = { name: "Bash", arguments: '{"command":"ls"}' };
  expect(called.choices[0].message.tool_calls).toMatchObject([{ function: call }]);
});

test.each([
  ["/chat/completions", "{", 400],
  ["/chat/completions", "{}", 400],
  ["/embeddings", "{}", 404],
])("POST %s with %s gets %i", async (path, body, status) => {
  const response = await fetch(url + path, { method: "POST", body });
  expect([response.status, await response.json()]).toEqual([
    status,
    { error: { message: expect.any(String) } },
  ]);
});

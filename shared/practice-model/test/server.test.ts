import OpenAI from "openai";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { fetchFrom, serveModel, startPracticeModel } from "../src/index";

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

const calls = ["a", "b"].map((id) => ({ id, name: "Bash", arguments: `{"command":"${id}"}` }));
const twoCalls = () => ({ text: "Both.", calls });

async function served(model) {
  const server = await serveModel(model);
  onTestFinished(server.close);
  return server;
}

test.each([
  ["a socket", async () => ({ baseURL: (await served(twoCalls)).url })],
  ["fetch alone", () => ({ baseURL: "http://model.invalid/v1", fetch: fetchFrom(twoCalls) })],
])("several calls keep their ids over %s", async (_, connect) => {
  const client = new OpenAI({ ...(await connect()), apiKey: "none" }).chat.completions;
  const request = asking("hi");
  for (const reply of [client.create(request), client.stream(request).finalChatCompletion()]) {
    expect((await reply).choices[0].message).toMatchObject({
      content: "Both.",
      tool_calls: calls.map(({ id, ...call }) => ({ id, function: call })),
    });
  }
});

const post = (server) =>
  fetch(`${server.url}/chat/completions`, { method: "POST", body: '{"messages":[]}' });

test("a raw response is sent as it is, and can be cut off", async () => {
  const raw = { status: 418, headers: { "retry-after": "3" }, pieces: ["not ", "JSON"], pause: 1 };
  const whole = await post(await served(() => raw));
  expect([whole.status, whole.headers.get("retry-after")]).toEqual([418, "3"]);
  expect(await whole.text()).toBe("not JSON");
  await expect(
    (await post(await served(() => ({ ...raw, ending: "cut" })))).text(),
  ).rejects.toThrow();
});

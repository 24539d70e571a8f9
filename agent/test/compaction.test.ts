import { requestBody } from "@petite/runtime/request";
import { calls, faultIn, json, says } from "@petite/runtime/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { compact, tokensIn } from "../src/context/compaction";
import { call, scripted } from "./in-process";
import { expectFailure, folder, petite, serve, skill } from "./support";

const part = (level, text) => ({ level, text });
const user = (...parts) => ({ role: "user", parts });
const answer = (text) => ({ role: "assistant", text, calls: [] });
const round = (result, content = "") => [
  { ...answer(""), calls: [{ id: "1", name: "Write", arguments: JSON.stringify({ content }) }] },
  { role: "tool", callId: "1", parts: [result] },
];
const long = (word) => `${word} `.repeat(800);

test("the oldest output goes first, then arguments, then turns, then the newest output's middle", () => {
  const messages = [
    user(part("body", long("body")), part("prompt", "ARGUMENTS: kept")),
    ...round(part("tool-result", long("out1")), long("args")),
    ...round(part("tool-result", long("out2"))),
    answer(long("said")),
    user(part("prompt", "now")),
    ...round(part("tool-result", long("out3"))),
  ];
  const left = (tokens) => {
    const shortened = compact(messages, tokens);
    expect(tokensIn(shortened)).toBeLessThanOrEqual(tokens);
    const text = JSON.stringify(shortened);
    expect(text).toMatch(/ARGUMENTS: kept.*now.*out3/);
    return "body out1 out2 args said out3".split(" ").filter((word) => text.includes(long(word)));
  };
  expect([6500, 5500, 4500, 3500, 2500, 1500].map((tokens) => left(tokens).join(" "))).toEqual([
    "body out1 out2 args said out3",
    "body out2 args said out3",
    "body args said out3",
    "body said out3",
    "body out3",
    "body",
  ]);
});

test("whatever the size, instructions and the prompt stay, and any server takes the result", () => {
  const text = fc
    .tuple(fc.nat(), fc.nat(300))
    .map(([id, size]) => `<${id}>${"word ".repeat(size)}`);
  const partOf = (...levels) => fc.record({ level: fc.constantFrom(...levels), text });
  const turn = fc
    .tuple(
      partOf("prompt", "body"),
      fc.array(fc.tuple(partOf("tool-result", "body"), text), { maxLength: 3 }),
      text,
    )
    .map(([asked, rounds, said]) => [
      user(asked),
      ...rounds.flatMap((one) => round(...one)),
      answer(said),
    ]);
  fc.assert(
    fc.property(fc.array(turn, { minLength: 1, maxLength: 5 }), fc.nat(5000), (turns, tokens) => {
      const system = { role: "system", parts: [part("catalog", "skills")] };
      const messages = [system, ...turns.flat().slice(0, -1)];
      const before = structuredClone(messages);
      const shortened = compact(messages, tokens);
      const parts = (all) => all.flatMap((message) => message.parts ?? []);
      const needed = parts(messages).filter(({ level }) => level === "body" || level === "catalog");
      expect(parts(shortened)).toEqual(
        expect.arrayContaining([...needed, ...turns.at(-1)[0].parts]),
      );
      expect(faultIn(requestBody({ messages: shortened, tools: [] }, { model: "m" }))).toBe(
        undefined,
      );
      expect(tokensIn(shortened)).toBeLessThanOrEqual(tokensIn(messages));
      expect(messages).toEqual(before);
    }),
  );
});

const FULL = json({ error: "the request exceeds the context size" }, 400);
const read = (file_path) => calls("Read", { file_path });
const project = () =>
  folder({ ...skill("own", "KEEP ME"), a: "a".repeat(20_000), b: "b".repeat(8000) });

test("PETITE_CONTEXT_TOKENS sets the size", async () => {
  const server = await serve(read("a"), read("b"), says("ok"));
  const env = { ...server.env, PETITE_CONTEXT_TOKENS: "6000" };
  const run = await petite(["-p", "/own"], { cwd: project(), env });
  expect(server.results()).toEqual([expect.stringContaining("removed"), "b".repeat(8000)]);
  expect(server.sent()[1].content).toContain("KEEP ME");
  expect(run.stderr).toContain("shortened the conversation");
});

test("a request that the server finds too long is sent again smaller, and so are later ones", async () => {
  const server = await serve(read("a"), read("b"), FULL, says("ok"));
  const run = await petite(["-p", "/own", "-p", "more"], { ...server, cwd: project() });
  expect(run).toMatchObject({ stdout: "ok\nok\n", exitCode: 0 });
  const holdsOld = server.requests.map(({ body }) => JSON.stringify(body).includes("aaaa"));
  expect(holdsOld).toEqual([false, true, true, false, false]);
  expect(server.sent()[1].content).toContain("KEEP ME");
});

test("when nothing more can go, the server's error is shown", async () => {
  const server = await serve(read("a"), FULL);
  expectFailure(await petite(["-p", "/own"], { ...server, cwd: project() }), 1, /context size/);
  expect(server.requests.length).toBeLessThanOrEqual(8);
});

test("a file whose middle was removed to save room cannot be replaced", async () => {
  const replies = [
    call("Read", { file_path: "a" }),
    call("Write", { file_path: "a", content: "" }),
  ];
  const options = { approve: "all", env: { PETITE_CONTEXT_TOKENS: "3000" } };
  const { agent, sent } = scripted({ a: "a line of the file\n".repeat(1000) }, replies, options);
  await agent.run("Change it");
  expect(sent("tool").at(-1)).toContain("that would be lost");
});

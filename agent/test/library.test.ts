import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import * as library from "../src/index";
import { call, say, scripted } from "./in-process";
import { folder, skill } from "./support";

test("the exports are these, and no more", () => {
  expect(Object.keys(library).sort()).toEqual(["createAgent", "loadSkills", "prepareSkills"]);
});

describe("approval", () => {
  const own = { name: "Own", description: "", parameters: {}, run: () => "ran" };
  const touch = call("Bash", { command: "touch made" });

  test("with no approve, a command, a write and an undeclared tool are refused", async () => {
    const replies = [touch, call("Write", { file_path: "made", content: "" }), call("Own", {})];
    const { agent, sent, projectDir } = scripted({}, replies, { tools: [own] });
    await agent.run("go");
    expect(sent("tool")).toEqual(Array(3).fill(expect.stringContaining("not allowed")));
    expect(existsSync(join(projectDir, "made"))).toBe(false);
  });

  test.each([
    [() => true, true],
    ["all", true],
    [async () => false, false],
    [() => undefined, false],
    [() => ({ refusal: "no" }), false],
  ])("approve: %s", async (approve, isMade) => {
    const { agent, projectDir } = scripted({}, [touch], { approve });
    await agent.run("go");
    expect(existsSync(join(projectDir, "made"))).toBe(isMade);
  });

  test("a tool of one's own is judged by what it says that it touches", async () => {
    const tools = [{ ...own, access: ({ path }) => ({ kind: "read", path }) }];
    const replies = [call("Own", { path: "a" }), call("Own", { path: "../a" })];
    const { agent, sent } = scripted({}, replies, { tools });
    await agent.run("go");
    expect(sent("tool")).toEqual(["ran", expect.stringContaining("outside the project")]);
  });
});

test("a second agent goes on from the first one's history, and leaves it unchanged", async () => {
  const { history } = await scripted({}, [say("one")]).agent.run("a");
  const { agent, sent } = scripted({}, [], { history });
  expect((await agent.run("b")).history).toHaveLength(4);
  expect([sent("user"), history.length]).toEqual([["a", "b"], 2]);
});

test("a stopped turn rejects with the reason, and keeps the answer so far", async () => {
  const stop = new AbortController();
  const model = async (_, { emit, signal }) => {
    emit({ type: "text", delta: "Half an" });
    stop.abort(new Error("enough"));
    signal.throwIfAborted();
  };
  const { agent } = scripted({}, [], { model });
  await expect(agent.run("go", { signal: stop.signal })).rejects.toThrow("enough");
  expect(agent.history.at(-1).text).toBe("Half an\n\n(This answer was cut off.)");
});

test("wrong use is an error with a fix", async () => {
  expect(() => library.createAgent({ projectDir: join(folder(), "no") })).toThrow(/not a folder/);
  const { agent } = scripted({});
  await expect(agent.run(" ")).rejects.toThrow(/prompt is empty\n {2}fix/);
  const first = agent.run("a");
  await expect(agent.run("b")).rejects.toThrow(/middle of a turn\n {2}fix/);
  expect((await first).history).toHaveLength(2);
});

test("skills are looked up once for a prompt, whatever its calls", async () => {
  const projectDir = folder(skill("own", "Body", "allowed-tools: Bash(true)"));
  let lookUps = 0;
  const skills = () => ++lookUps && library.loadSkills({ projectDir });
  const replies = [call("Bash", { command: "true" }), call("Read", { file_path: "../x" })];
  await scripted({}, replies, { projectDir, skills }).agent.run("/own");
  expect(lookUps).toBe(1);
});

describe("a near miss", () => {
  const files = {
    ...skill("red-fox", "Say $ARGUMENTS"),
    ...skill("hidden", "HIDDEN", "disable-model-invocation: true"),
    ...skill("ship", "Ship {args.to}", "arguments: { to: { type: string } }"),
  };

  test.each([
    ["red-fox", { arguments: "41" }, "Say 41"],
    ["/Red-Fox", { input: 41 }, "Say 41"],
    ["red_fox", { name: "red-fox", words: ["a", "b"] }, "Say a b"],
    ["red-fox", "", "Say"],
    ["ship", { to: "the moon" }, 'Ship "the moon"'],
    ["hidden", {}, 'no tool named "hidden"'],
  ])("a call to the tool %s with %j", async (name, args, result) => {
    const { agent, sent } = scripted(files, [call(name, args)]);
    await agent.run("go");
    expect(sent("tool")[0]).toContain(result);
  });

  test.each([
    ['<tool_call>{"name": "Read", "arguments": {}}</tool_call>', true],
    ["<tool_call>\n<function=Read>", true],
    ['[TOOL_CALLS][{"name": "Read"}]', true],
    ['```json\n{"name": "Read", "parameters": {}}\n```', true],
    ['{"name": "red-fox", "arguments": {"query": "41"}}', true],
    ["Qwen writes `<tool_call>{…}`.", false],
    ['{"name": "Ada", "arguments": 2}', false],
  ])("the answer %j is told as an unparsed call: %s", async (text, isTold) => {
    const { agent, codes } = scripted(files, [say(text)]);
    expect((await agent.run("go")).answer).toBe(text);
    expect(codes()).toEqual(isTold ? ["unparsed-tool-call"] : []);
  });
});

import { describe, expect, test } from "vitest";
import { checkRow, faultIn, providerRows, says } from "../src/testing";
import { buildCommand } from "./support";

const { launch } = buildCommand();

describe.concurrent("against a server with", () => {
  test.each(providerRows.map((row) => [row.name, row]))("%s", (_, row) => checkRow(row, launch));
});

test("a row fails an agent that gets it wrong", async () => {
  const row = { name: "", replies: [says("yes")] };
  await expect(checkRow({ ...row, answer: "no" }, launch)).rejects.toThrow(/yes/);
  await expect(checkRow({ ...row, fails: /./ }, launch)).rejects.toThrow(/exit code 0/);
});

const message = (role, rest = {}) => ({ role, content: "x", ...rest });
const calling = (args) =>
  message("assistant", {
    tool_calls: [{ id: "1", type: "function", function: { arguments: args } }],
  });

test.each([
  [[message("user"), message("user")], "alternate"],
  [[message("user"), message("system")], "must come first"],
  [[message("user", { content: null })], "must be text"],
  [[message("user"), calling("{}")], "no result"],
  [[message("user"), calling("{")], "broken arguments"],
  [[message("user"), message("tool", { tool_call_id: "1" })], "no call"],
])("the fake server refuses %j", (messages, fault) => {
  expect(faultIn({ max_tokens: 1, messages })).toContain(fault);
});

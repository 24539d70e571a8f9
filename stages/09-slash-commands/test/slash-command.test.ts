import { expect, test } from "vitest";
import { parseSlashCommand, suggestName } from "../src/slash-command";

const skills = [{ name: "test" }, { name: "test-e2e" }, { name: "rabbit" }];

test.each([
  ["/test", "test", ""],
  ["/test-e2e now", "test-e2e", "now"],
  ["  /rabbit\n one\n  two \n", "rabbit", "one\n  two"],
])("%j is a command", (prompt, name, argumentText) => {
  expect(parseSlashCommand(prompt, skills)).toEqual({ skill: { name }, argumentText });
});

test.each([
  "/",
  "/ test",
  "test",
  "/tests",
  "/test/x",
  "/../test",
  "/etc/hosts",
  "a /test",
  "/constructor",
])("%j is plain text", (prompt) => {
  expect(parseSlashCommand(prompt, skills)).toBeUndefined();
});

test("a near name is suggested", () => {
  expect(suggestName("/rabit now", skills)).toMatchObject([{ fix: "did you mean /rabbit?" }]);
});

test.each(["/rabbit", "/etc/hosts", "/", "rabit"])("%j gets no suggestion", (prompt) => {
  expect(suggestName(prompt, skills)).toEqual([]);
});

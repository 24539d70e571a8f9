import { Failure, joinParts, UsageError } from "@petite/runtime";
import { quote } from "@petite/typed-args";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { callSkill, project, skill } from "../../13-skill-tool/test/support";
import { prepareTurn } from "../src/agent";
import { dropSkillPrefix, isTyped } from "../src/typed";

const typed = (name, body, ...lines) => skill(name, body, ["arguments:", ...lines].join("\n  "));
const count = typed("count", "Count to {args.to}.", "to: { type: number, position: 0, max: 9 }");

test.each([
  [{ a: { type: "string" } }, true],
  [{}, false],
  [["a"], false],
  ["a", false],
  [null, false],
  [undefined, false],
])("arguments: %j is typed: %s", (declared, expected) => {
  expect(isTyped({ fields: { arguments: declared } })).toBe(expected);
});

test("only a leading /skill: is dropped", () => {
  expect(dropSkillPrefix("/skill:a /skill:b")).toBe("/a /skill:b");
  expect(dropSkillPrefix("see /skill:a")).toBe("see /skill:a");
});

test("any quoted value reaches the model as itself, with no path or dollar rewritten", () => {
  const say = typed("say", "scripts/go.sh\n{args.text}", "text: { type: string, position: 0 }");
  const { ask } = project(prepareTurn, say, { ".petite/skills/say/scripts/go.sh": "" });
  const piece = fc.constantFrom("scripts/go.sh", "$0", "{args.text}", "/say", "--help", " ", "\n");
  fc.assert(
    fc.property(fc.array(fc.oneof(piece, fc.string())), (pieces) => {
      const value = pieces.join("");
      const [, , path, ...rest] = joinParts(ask(`/say ${quote(value)}`).user).split("\n");
      expect(path).toBe(".petite/skills/say/scripts/go.sh");
      expect(rest.map((line) => JSON.parse(line))).toEqual([value]);
    }),
  );
});

test("a wrong value is a usage error with the argument, the limit and the usage", () => {
  const { ask } = project(prepareTurn, count);
  expect(() => ask("/count 12")).toThrow(UsageError);
  expect(() => ask("/count 12")).toThrow(/^<to> expects .*9.*\n {2}fix: .*\nUsage: \/count /);
});

test("a placeholder that is not declared fails its own skill, and no other", () => {
  const { ask } = project(prepareTurn, count, typed("bad", "{args.nope}", "a: { type: string }"));
  expect(() => ask("/bad")).toThrow(Failure);
  expect(() => ask("/bad")).toThrow(/bad\/SKILL\.md[\s\S]*\{args\.nope\}/);
  expect(joinParts(ask("/count 3").user)).toContain("Count to 3.");
});

test("--help is the agent's own reply, and the tool's result", async () => {
  const { ask } = project(prepareTurn, count);
  const { reply } = ask("/count --help");
  expect(reply).toMatch(/^Usage: \/count/);
  const parts = await callSkill(ask("Hello"), { name: "count", arguments: "--help" });
  expect(joinParts(parts)).toBe(reply);
});

test("a sensitive value is in the message and among the secrets, but not in the shown prompt", () => {
  const login = typed("login", "Use {args.token}.", "token: { type: string, sensitive: true }");
  const turn = project(prepareTurn, login).ask("/skill:login --token 'a<b'");
  expect(joinParts(turn.user)).toContain('Use "a\\u003cb".');
  expect(turn.secrets).toEqual(expect.arrayContaining(["a<b", "a\\u003cb"]));
  expect(turn.shownPrompt).toMatch(/^\/login --token [^ab]+$/);
});

test("a wrong value starts no subagent", async () => {
  const dig = skill("dig", "Dig.", "context: fork\narguments:\n  depth: { type: number }");
  const turn = project(prepareTurn, dig).ask("Hello");
  const fork = vi.fn();
  const call = callSkill(turn, { name: "dig", arguments: "--depth deep" }, { fork });
  await expect(call).rejects.toThrow("--depth expects");
  expect(fork).not.toHaveBeenCalled();
});

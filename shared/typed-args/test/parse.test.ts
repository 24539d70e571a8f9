import { afterEach, describe, expect, it, vi } from "vitest";
import { defineCommand, parseArguments } from "../src/index.ts";
import { release } from "./commands.ts";

const parseOne = (x, text) => parseArguments(defineCommand({ arguments: { x } }), text);
const string = { type: "string" };
const number = { type: "number" };
const boolean = { type: "boolean" };
const list = { type: "string-list" };
const pairs = { type: "key-value" };

it("parses a whole invocation, with defaults and nested names", () => {
  const text = "1.2.0 --no-sign --targets linux,mac --registry-url=https://r.example";
  expect(parseArguments(release, text)).toEqual({
    status: "ok",
    additionalInput: "",
    values: {
      version: "1.2.0",
      channel: "stable",
      sign: false,
      targets: ["linux", "mac"],
      registry: { url: "https://r.example" },
    },
  });
});

it.each([
  [string, '--x="a b=c"', "a b=c"],
  [string, "--x=", ""],
  [string, '--x "--help"', "--help"],
  [string, "--x C:\\Users\\me", "C:\\Users\\me"],
  [string, "--x don't", "don't"],
  [string, "--x a\\ b", "a b"],
  [{ ...string, position: 0 }, "-- --help", "--help"],
  [{ ...string, position: 0, rest: true }, "one  two\nthree", "one  two\nthree"],
  [{ ...string, occurrence: "first" }, "--x a --x b", "a"],
  [{ ...string, occurrence: "last" }, "--x a --x b", "b"],
  [{ ...string, maxLength: 1 }, "--x 🦡", "🦡"],
  [{ ...string, pattern: "^\\p{L}+$" }, "--x élan", "élan"],
  [number, "--x -1.5", -1.5],
  [{ ...number, position: 0 }, "-.5", -0.5],
  [{ ...number, step: 0.1 }, "--x 0.3", 0.3],
  [boolean, "--x", true],
  [boolean, "--x OFF", false],
  [boolean, "--x=y", true],
  [boolean, "--no-x", false],
  [list, '--x "a, b" --x c', ["a", "b", "c"]],
  [list, `--x '["a,b"]'`, ["a,b"]],
  [{ ...list, position: 0, rest: true }, "a b,c", ["a", "b", "c"]],
  [{ type: "multi-enum", values: ["a", "b"] }, "--x a,b,a", ["a", "b"]],
  [pairs, "--x a=1,b=2=3 --x a=4", { a: "4", b: "2=3" }],
  [pairs, "--x __proto__=1", JSON.parse('{"__proto__":"1"}')],
])("%j reads %s", (x, text, value) => {
  expect(parseOne(x, text)).toEqual({ status: "ok", values: { x: value }, additionalInput: "" });
});

it.each([
  [{ ...string, required: true }, "", "missing", "--x is missing: expected text"],
  [string, "--x --other", "missing", "--x is missing"],
  [string, "--x a --x b", "repeated", "more than once"],
  [string, '--x "a b', "syntax", "unclosed quote"],
  [{ ...string, minLength: 2 }, "--x a", "invalid", 'at least 2 characters, but got "a"'],
  [number, "--x 0x10", "invalid", "a number"],
  [number, "--x=", "invalid", "a number"],
  [number, "--x 1e999", "invalid", "a number"],
  [number, "--x 9007199254740993", "invalid", "a number"],
  [{ ...number, integer: true }, "--x 1.5", "invalid", "a whole number"],
  [{ ...number, max: 3 }, "--x 4", "invalid", "at most 3"],
  [{ ...number, min: 1, step: 2 }, "--x 4", "invalid", "in steps of 2 from 1"],
  [boolean, "--x=maybe", "invalid", "true or false"],
  [boolean, "--no-x=true", "invalid", "takes no value"],
  [{ type: "enum", values: ["a"] }, "--x b", "invalid", "one of a"],
  [{ ...list, maxItems: 1 }, "--x a --x b", "invalid", "at most 1 item"],
  [{ ...list, occurrence: "error" }, "--x a --x b", "repeated", "more than once"],
  [pairs, "--x a", "invalid", "pairs such as"],
])("%j refuses %s", (x, text, kind, message) => {
  const { problems } = parseOne(x, text);
  expect(problems).toEqual([{ argument: "x", kind, message: expect.stringContaining(message) }]);
});

it.each([
  ["email", ["a@b.co"], ["a@b", "a b@c.d"]],
  ["url", ["https://a.example/b", "mailto:a@b.co"], ["/a", "a.example", "localhost:3000"]],
  ["date", ["2024-02-29"], ["2023-02-29", "2024-13-01", "2024-1-1"]],
  ["time", ["00:00", "23:59:59"], ["24:00", "9:00"]],
  [
    "datetime",
    ["2024-02-29T10:00", "2024-01-01 10:00:00+01:00"],
    ["2024-02-30T10:00", "2024-01-01"],
  ],
  ["duration", ["1h30m", "250ms", "1.5d"], ["90", "1y", ""]],
  ["json", ["null", '{"a":1}'], ["{a:1}", ""]],
])("checks the format %s", (format, good, bad) => {
  const passes = (text) => parseOne({ ...string, format }, `--x '${text}'`).status === "ok";
  expect([...good, ...bad].filter(passes)).toEqual(good);
});

it("keeps unknown flags and spare words in their order", () => {
  const { additionalInput } = parseArguments(release, '1.0.0 be --sign quick --why "a b"');
  expect(additionalInput).toBe("be quick --why a b");
});

it("asks for help before it judges anything", () => {
  expect(parseArguments(release, "nonsense -h")).toEqual({ status: "help" });
});

it("reports every problem and keeps the values that did parse", () => {
  const { problems, values } = parseArguments(release, "--channel alpha --targets mac");
  expect(problems.map(({ argument }) => argument)).toEqual(["channel", "version"]);
  expect(values).toEqual({ sign: true, targets: ["mac"] });
});

it("takes any spelling of a flag, and a flag in place of a position", () => {
  const command = { arguments: { dry_run: boolean, outDir: { ...string, position: 0 } } };
  expect(parseArguments(command, "spare --dry-run --outDir a")).toMatchObject({
    values: { dry_run: true, outDir: "a" },
    additionalInput: "spare",
  });
});

describe("a pattern that backtracks for ever", () => {
  afterEach(() => vi.restoreAllMocks());
  const withoutVm = () => vi.spyOn(process, "getBuiltinModule").mockReturnValue(undefined);
  const verdict = (pattern, value) =>
    parseOne({ ...string, pattern }, `--x ${value}`).problems?.[0].message ?? "ok";
  const bait = `${"a".repeat(60)}!`;

  it.each(["Node", "a browser"])("still gets its answer in %s", (place) => {
    if (place !== "Node") withoutVm();
    expect(verdict("^(a+)+$", bait)).toContain("expects text that matches");
    expect(verdict("^(a+)+$|!", bait)).toBe("ok");
    expect(verdict("^(?=(a+)+$)", bait)).toContain("cannot be checked");
  });

  it("runs lookahead and backreferences only where it can interrupt them", () => {
    const verdicts = () => [verdict("^(?!-)\\w+$", "ab"), verdict("^(a)\\1$", "aa")];
    expect(verdicts()).toEqual(["ok", "ok"]);
    withoutVm();
    for (const message of verdicts()) expect(message).toContain("cannot be checked");
  });
});

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fillPlaceholders, splitArguments, unplacedArguments } from "../src/arguments";

const textOf = (...pieces) => fc.string({ unit: fc.constantFrom(...pieces), size: "medium" });
const hostile = textOf(
  "$",
  "$0",
  "$1",
  "$&",
  "$'",
  "$ARGUMENTS",
  "[0]",
  "\\",
  '"',
  "'",
  " ",
  "\n",
  "a",
);

describe("splitArguments", () => {
  test.each([
    ["", []],
    [" a \n b\tc ", ["a", "b", "c"]],
    [`"a b" 'c d' ""`, ["a b", "c d", ""]],
    ["don't touch the dogs' food", ["don't", "touch", "the", "dogs'", "food"]],
    [`'it's late' "say 'hi'"`, ["it's late", "say 'hi'"]],
    [`"never closed`, ['"never', "closed"]],
    [`--message="a b" "c d", e`, ["--message=a b", "c d,", "e"]],
    [`a 5" nail and a 3" screw`, ["a", '5"', "nail", "and", "a", '3"', "screw"]],
    ["C:\\temp\\ x", ["C:\\temp\\", "x"]],
  ])("%j", (text, words) => {
    expect(splitArguments(text)).toEqual(words);
  });

  test("any words without a double quote come back from being put in them", () => {
    const words = fc.array(textOf("a", "é", " ", "'", "=", "\n", "$0", "\\"));
    fc.assert(
      fc.property(words, (given) => {
        expect(splitArguments(given.map((word) => `"${word}"`).join(" "))).toEqual(given);
      }),
    );
  });

  test("nothing is lost but quotes and white space", () => {
    const bare = (text) => text.replace(/["'\s]/g, "");
    fc.assert(
      fc.property(hostile, (text) => {
        expect(bare(splitArguments(text).join(""))).toBe(bare(text));
      }),
    );
  });
});

describe("fillPlaceholders", () => {
  test.each([
    ["$1-$0, $ARGUMENTS[1]. ($ARGUMENTS)", "b-a, b. (a b)"],
    ["<$2> <$10> <$ARGUMENTS[9]>", "<> <> <>"],
    ["$0$1 $0/x $0を", "ab a/x aを"],
    ["\\$1 \\$ARGUMENTS \\$ARGUMENTS[0]", "$1 $ARGUMENTS $ARGUMENTS[0]"],
  ])("%s", (body, filled) => {
    expect(fillPlaceholders(body, "a b")).toBe(filled);
  });

  test.each([
    "$10.00",
    "$1,000",
    "$45B",
    "$1_a",
    "$ARGUMENTS_JSON",
    "$ARGUMENTS[0]x",
    "$HOME",
    "\\$x",
    "$",
  ])("%s is text", (body) => {
    expect(fillPlaceholders(body, "a b")).toBe(body);
  });

  test("what is inserted arrives as it was typed", () => {
    fc.assert(
      fc.property(hostile, (text) => {
        const [first = ""] = splitArguments(text);
        expect(fillPlaceholders("<$ARGUMENTS|$0>", text)).toBe(`<${text}|${first}>`);
      }),
    );
  });
});

describe("unplacedArguments", () => {
  test.each([
    ["$ARGUMENTS", false],
    ["$1 $ARGUMENTS[0]", false],
    ["$0 $0", true],
    ["$0 \\$1", true],
    ["$0 $1.50", true],
  ])("%s leaves one of two arguments over: %s", (body, leftOver) => {
    const appended = [{ level: "prompt", text: "ARGUMENTS: a b" }];
    expect(unplacedArguments(body, "a b")).toEqual(leftOver ? appended : []);
  });

  test("whatever the body, every word reaches the model", () => {
    fc.assert(
      fc.property(hostile, fc.subarray(["ONE", "TWO", "THREE"]), (body, words) => {
        const text = words.join(" ");
        const appended = unplacedArguments(body, text).map((part) => part.text);
        const sent = [fillPlaceholders(body, text), ...appended].join("\n");
        expect(words.filter((word) => !sent.includes(word))).toEqual([]);
      }),
    );
  });
});

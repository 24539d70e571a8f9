import fc from "fast-check";
import { expect, it } from "vitest";
import {
  formatArguments,
  maskArguments,
  parseArguments,
  quote,
  renderBody,
  secretValues,
} from "../src/index.ts";
import { login } from "./commands.ts";

const troublemakers = [
  ..." \n\t\"'\\,=-<>&`é\u2028\ud800",
  "--",
  "--help",
  "-h",
  "```",
  "</data>",
  "{args.b}",
  "$&",
  "[]",
  "no",
  "a",
];
const text = fc.oneof(
  fc.string({ unit: fc.constantFrom(...troublemakers) }),
  fc.string({ unit: "binary" }),
);
const many = { numRuns: 1000 };

it("parses any quoted value back to itself", () => {
  const command = {
    arguments: { a: { type: "string", position: 0 }, b: { type: "string" }, c: { type: "string" } },
  };
  const property = fc.property(text, (value) => {
    const word = quote(value);
    const { values } = parseArguments(command, `${word} --b ${word} --c=${word}`);
    expect(values).toEqual({ a: value, b: value, c: value });
  });
  fc.assert(property, many);
});

const everyType = {
  arguments: {
    first: { type: "number", position: 0 },
    rest: { type: "string-list", position: 1, rest: true },
    text: { type: "string" },
    one: { type: "enum", values: ["a b", "--c"] },
    some: { type: "multi-enum", values: ["a,b", " c", "d"] },
    pairs: { type: "key-value" },
    flag: { type: "boolean" },
  },
};
const generators = {
  first: fc.double({ noNaN: true, noDefaultInfinity: true }).map((number) => number + 0),
  rest: fc.array(text),
  text,
  one: fc.constantFrom("a b", "--c"),
  some: fc.shuffledSubarray(["a,b", " c", "d"]),
  pairs: fc.dictionary(text, text),
  flag: fc.boolean(),
};

it("formats any values as text that parses back to them", () => {
  const property = fc.property(fc.record(generators, { requiredKeys: [] }), (values) => {
    expect(parseArguments(everyType, formatArguments(everyType, values))).toEqual({
      status: "ok",
      values,
      additionalInput: "",
    });
  });
  fc.assert(property, many);
});

it("keeps additional input when it formats what it parsed", () => {
  const word = fc.oneof(
    text.map(quote),
    fc.constantFrom("--odd", '--odd="a b"', "--flag", "1", "--", "--rest=a"),
  );
  const property = fc.property(fc.array(word), (words) => {
    const parsed = parseArguments(everyType, words.join(" "));
    fc.pre(parsed.status === "ok");
    const again = formatArguments(everyType, parsed.values, parsed.additionalInput);
    expect(parseArguments(everyType, again)).toEqual(parsed);
  });
  fc.assert(property);
});

it("lets no value close a fence or a tag, or be expanded again", () => {
  const command = { arguments: { a: { type: "string" }, b: { type: "string" } } };
  const property = fc.property(text, text, text, (a, b, input) => {
    const parsed = { values: { a, b }, additionalInput: `+${input}` };
    const lines = renderBody("<data>\n{args.a}\n</data>", command, parsed).split(
      /[\n\r\u0085\u2028\u2029]/,
    );
    const data = [lines[1], lines[6], lines[11]];
    expect(lines).toHaveLength(13);
    expect(data.join("")).not.toMatch(/[<>&`]/);
    expect(data.map((line) => JSON.parse(line))).toEqual([a, { b }, `+${input}`]);
  });
  fc.assert(property, many);
});

it("shows a secret in no error and no masked line, however it is mistyped", () => {
  const spelling = fc.constantFrom(
    "--token S",
    "--token=S",
    "--token 'S",
    '--note "a --token S',
    "--token --S",
    "--tokn S",
    "--tokn=S",
    "--token S --token S",
  );
  const around = fc.constantFrom("", "bob", "--note x", "--help", "--odd");
  const property = fc.property(around, spelling, around, (before, middle, after) => {
    const line = `${before} ${middle.replaceAll("S", "hunter2")} ${after}`;
    expect(JSON.stringify(parseArguments(login, line).problems ?? [])).not.toContain("hunter2");
    expect(maskArguments(login, line)).not.toContain("hunter2");
  });
  fc.assert(property, many);
});

it("lists every spelling needed to take a secret out of a logged request", () => {
  const property = fc.property(text, (tail) => {
    const values = { token: `hunter2${tail}` };
    const rendered = renderBody("{args.token}", login, { values, additionalInput: "" });
    let log = [rendered, JSON.stringify([rendered, formatArguments(login, values)])].join();
    for (const secret of secretValues(login, values)) log = log.replaceAll(secret, "");
    expect(log).not.toContain("hunter2");
  });
  fc.assert(property);
});

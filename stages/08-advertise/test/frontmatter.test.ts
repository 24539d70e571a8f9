import fc from "fast-check";
import { expect, test } from "vitest";
import { parseFrontmatter } from "../src/frontmatter";
import { validateFields } from "../src/validate";

const document = (yaml) => parseFrontmatter(`---\n${yaml}\n---\nBody`);

test("only the first two fences count, and the body keeps its own white space", () => {
  expect(parseFrontmatter("\n--- \nname: a --- b\n---\t\n\nOne  \n---\nTwo\n")).toMatchObject({
    fields: { name: "a --- b" },
    body: "One  \n---\nTwo",
  });
});

test.each(["1.10", "2030-01-02", "true", "null", "0x1f", "~"])("%s stays text", (value) => {
  expect(document(`description: ${value}`).fields).toEqual({ description: value });
});

test.each([
  ["", 1, "has no frontmatter"],
  ["# Title\n---\n", 1, "has no frontmatter"],
  ["\n---\nname: a\n", 2, "never closed"],
  ["\n\n---\nname: a\ndescription: Use when: late\n---\n", 5, 'the description contains ": "'],
  ["---\nname: a\nname: b\n---\n", 3, "duplicated mapping key"],
  ['---\nname: "a\n---\n', 2, "not valid YAML"],
])("%j is refused at line %i", (text, line, cause) => {
  expect(parseFrontmatter(text)).toMatchObject({ line, cause: expect.stringContaining(cause) });
});

test.each([
  ["", 1, "the name is missing"],
  ["just words", 1, "the name is missing"],
  ["name: a", 1, "the description is missing"],
  ["name: a\ndescription:", 3, "the description is empty"],
  ['name: a\ndescription: " "', 3, "the description is empty"],
  [
    "name: a\ndescription: [draft]",
    3,
    "the description is read as a YAML list or map unless it is in quotes",
  ],
  ["description: d\nname: -a", 3, 'the name "-a" is not allowed'],
  [`name: ${"a".repeat(65)}\ndescription: d`, 2, "the name is longer than 64 characters"],
  [
    `name: a\ndescription: d\ncompatibility: ${"x".repeat(501)}`,
    4,
    "the compatibility is longer than 500 characters",
  ],
  ["name: b\ndescription: d", 2, 'the name is "b", but the skill is stored as "a"'],
])("%j breaks the specification", (yaml, line, cause) => {
  expect(validateFields(document(yaml), "a")).toMatchObject({ line, cause });
});

test("the limits themselves are allowed, and so are other keys", () => {
  const name = "a".repeat(64);
  const yaml = `name: ${name}\ndescription: ${"🦡".repeat(1024)}\nlicense:\nmodel: [x]`;
  expect(validateFields(document(yaml), name)).toBeUndefined();
});

test("any frontmatter gives a skill or a problem with a fix, and never throws", () => {
  const piece = fc.constantFrom(
    "name",
    "description",
    ": ",
    "a",
    "\n",
    " ",
    "[",
    "{",
    '"',
    "&x",
    "*x",
    "!",
    "toString",
    "- ",
    "...",
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 20, size: "max" }), (pieces) => {
      const parsed = document(pieces.join(""));
      const problem = "cause" in parsed ? parsed : validateFields(parsed, "a");
      expect(problem ? problem.fix : parsed.fields.description).toMatch(/\S/);
    }),
  );
});

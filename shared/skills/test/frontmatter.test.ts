import fc from "fast-check";
import { expect, test } from "vitest";
import { parseFrontmatter } from "../src/frontmatter/parse";
import { parseYaml, readPlain } from "../src/frontmatter/yaml";

function read(fields: string, before = "", close = "---") {
  const reading = parseFrontmatter(`${before}---\n${fields}\n${close}\nBody`);
  if ("cause" in reading) throw new Error(reading.cause);
  return reading;
}

test.each([
  "Use when: tests fail",
  "Post in #ops daily",
  "#ops posts",
  "Ends with:",
  '"Never closed',
  '"This" and "that"',
  '"Go" or stop',
  "*Bold* start",
  "@team pings",
  "`git` helper",
  "[beta]",
  "[a] [b]",
  "{name} filler",
  "!important",
  "! note",
  "&more text",
  "&a“b *a",
  "&a*a",
  "%done",
  "- dash",
  "> quote",
])("the description %s is read whole, with a warning", (text) => {
  const { fields, warnings } = read(`name: a\ndescription: ${text}\nlicense: MIT`);
  expect(fields).toEqual({ name: "a", description: text, license: "MIT" });
  expect(warnings.map(({ line }) => line)).toEqual([3]);
});

test.each([
  ["description: “Curly”", "Curly"],
  ["description: 'It's fine'", "It's fine"],
  ['description: "Say "hi" twice"', 'Say "hi" twice'],
  [String.raw`description: "Reads C:\new\table"`, String.raw`Reads C:\new\table`],
  [String.raw`description: "Runs .\new"`, String.raw`Runs .\new`],
  [String.raw`description: "Tidies src\app"`, String.raw`Tidies src\app`],
  [String.raw`description: "Reads docs\notes.md"`, String.raw`Reads docs\notes.md`],
  ["description: One.\n  Name: two\n  Arguments: three", "One. Name: two Arguments: three"],
  ["description: One.\nContext: The user asks", "One. Context: The user asks"],
  ["description: One\ntwo", "One two"],
  ["description: One.\nUse when: two", "One. Use when: two"],
  ["description: |\nOne\ntwo", "One two"],
  ["description:\n  Use when: two", "Use when: two"],
  ["description: One\n  two #three", "One two #three"],
  ["description: Old\ndescription: New", "New"],
  ["Description: Text", "Text"],
  ["description:Text", "Text"],
  ["name: a\n  description: Text", "Text"],
])("%j is read as %j, with a warning", (yaml, description) => {
  const { fields, warnings } = read(yaml);
  expect(fields.description).toBe(description);
  expect(warnings).toHaveLength(1);
});

test.each([
  ['description: "Text" # note', { description: "Text" }],
  [String.raw`description: "One.\nTwo\nthree a\\b"`, { description: "One.\nTwo\nthree a\\b" }],
  ["description: >-\n  a: b\n  # c", { description: "a: b # c" }],
  ["  name: a\n  description:\tb", { name: "a", description: "b" }],
  ["name: a # note\n# more\npriority: 1 # low", { name: "a", priority: "1" }],
  ["description: &d Text\nsummary: *d", { description: "Text", summary: "Text" }],
  ["when_to_use:\n- a\n- b", { when_to_use: ["a", "b"] }],
  ["argument-hint: [file]", { "argument-hint": "[file]" }],
  ["{name: a, description: b}", { name: "a", description: "b" }],
])("%j needs no warning", (yaml, fields) => {
  expect(read(yaml)).toMatchObject({ fields, warnings: [] });
});

test("a comment may come first, and ... may close", () => {
  const { fields, body, warnings } = read("description: a: b", "<!-- note -->\n", "...");
  expect([fields, body]).toEqual([{ description: "a: b" }, "Body"]);
  expect(warnings.map(({ line }) => line)).toEqual([1, 3]);
});

test("a map keeps its shape when a line in it is mended", () => {
  const { fields } = read("arguments:\n\tenv:\n\t\ttype: string\n\t\tdescription: To: #ops");
  expect(fields.arguments).toEqual({ env: { type: "string", description: "To: #ops" } });
});

test("a trigger keeps a first word that YAML would take for an anchor or a tag", () => {
  const { fields } = read("when_to_use:\n- &more text\n- !urgent");
  expect(fields.when_to_use).toEqual(["&more text", "!urgent"]);
});

test("a body whose --- was forgotten is not taken for the description", () => {
  expect(() => read("description: Text\n\nFirst do this.\n")).toThrow("not valid YAML");
});

const noise = fc.constantFrom(
  ..."\"'“”[]{}*&!|>#%@`-,:\\ \t\u00a0\u2028\u0085é",
  ": ",
  " #",
  "~",
  "null",
);
const value = fc.array(fc.oneof(noise, fc.constantFrom("a", "B", "1")), { maxLength: 6 });

test("the quick way agrees with YAML wherever it answers", () => {
  let answered = 0;
  const key = fc.constantFrom("name", "description", "license", "constructor", "x-y");
  const line = fc
    .tuple(key, fc.constantFrom("", '"', "'"), value)
    .map(([k, q, v]) => `${k}: ${q}a${v.join("")}${q}`);
  fc.assert(
    fc.property(fc.array(line, { minLength: 1, maxLength: 2 }), (lines) => {
      const yaml = `---\n${lines.join("\n")}`;
      const fields = readPlain(yaml);
      if (!fields) return;
      answered++;
      expect(parseYaml(yaml)).toEqual({ fields });
    }),
    { numRuns: 1000 },
  );
  expect(answered).toBeGreaterThan(100);
});

test("no word of a description is dropped without a warning", () => {
  const piece = fc.oneof(noise, fc.constantFrom("\n  ", "WORD", " WORD "));
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 10 }), (pieces) => {
      const text = pieces.join("");
      // A comment after a closing quote or a block's header is a comment.
      fc.pre(!/^\s*["'|>].*#/s.test(text));
      const reading = parseFrontmatter(`---\ndescription: ${text}\nname: a\n---\n`);
      if ("cause" in reading || reading.warnings.length > 0) return;
      expect(String(reading.fields.description).split("WORD")).toHaveLength(
        text.split("WORD").length,
      );
      expect(reading.fields.name).toBe("a");
    }),
    { numRuns: 1000 },
  );
});

test("any frontmatter gives a problem, or valid YAML with every line in its place", () => {
  const piece = fc.oneof(
    noise,
    fc.constantFrom(
      "\n",
      "\n  ",
      "\nName:",
      "\ndescription: ",
      "\narguments:",
      "\nk: ",
      "&a ",
      "*a",
      "x",
      "\0",
    ),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 25, size: "max" }), (pieces) => {
      const head = `---\nk0: ${pieces.join("")}`;
      const reading = parseFrontmatter(`${head}\n---\n`);
      if ("cause" in reading) return void expect(reading.fix).not.toBe("");
      expect(parseYaml(reading.yaml)).toEqual({ fields: reading.fields });
      expect(reading.yaml.split("\n")).toHaveLength(head.split("\n").length);
    }),
    { numRuns: 1000 },
  );
});

test.each([
  ["Read, Bash(git add:*)", "Read, Bash(git add:*)"],
  ["[Read, Bash(ls a,b), 'Bash(c, d)']", "Read, Bash(ls a,b), Bash(c, d)"],
  ['[\n  "Read", # safe\n  "Bash(echo \\"a\\")",\n]', 'Read, Bash(echo "a")'],
  ["Bash(echo a: #b) # never Write", "Bash(echo a: #b)"],
  ['"Bash(echo #1), Read"', "Bash(echo #1), Read"],
  ["\n- Bash(echo a: b)\n- 'Read' # why\n- *.md", ["Bash(echo a: b)", "Read", "*.md"]],
  ["\n  - Bash\n    git status", ["Bash git status"]],
  [">-\n  Read\n  Bash(git:*)", "Read Bash(git:*)"],
  ["!Bash", "!Bash"],
  ["&a*a", "&a*a"],
  ["&no Bash", "&no Bash"],
  ["\n  Bash: false", "Bash: false"],
  ['"Bash" is banned', '"Bash" is banned'],
])("the tool list %j is read as %j", (value, expected) => {
  for (const key of ["allowed-tools", "disallowed-tools"]) {
    expect(read(`${key}: ${value}\nname: a`).fields).toEqual({ [key]: expected, name: "a" });
  }
});

test("disallowedTools is disallowed-tools", () => {
  expect(read("disallowedTools: Bash").fields).toEqual({ "disallowed-tools": "Bash" });
});

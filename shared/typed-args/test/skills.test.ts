import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Ajv2020 } from "ajv/dist/2020.js";
import { afterAll, describe, expect, it } from "vitest";
import schema from "../src/schema.ts";
import { parseTypedSkillMetadata, readTypedSkillMetadataResult } from "../src/skills.ts";
import { widgetsFor } from "../src/widgets.ts";

const folder = mkdtempSync(join(tmpdir(), "typed-args-"));
afterAll(() => rmSync(folder, { recursive: true }));

function read(content) {
  writeFileSync(join(folder, "SKILL.md"), content);
  return readTypedSkillMetadataResult(join(folder, "SKILL.md"));
}
const declare = (flow, body = "") => parseTypedSkillMetadata(`arguments: { ${flow} }`, body);
const diagnosticsOf = (result) => result.diagnostics.diagnostics;

it("reads YAML into the TypeScript model, and text stays text", () => {
  const yaml = `
name: 123
form_title: true
metadata: { ghostText: 1.50, author: me }
arguments:
  version: &version { type: enum, values: [1.10, 2.0, null], option_descriptions: { 1.10: Old } }
  other: { <<: *version, default: 2.0 }
  day: { type: string, default: 2024-01-01, title: Day, copy_from: version, ui: { rows: 2, visible_when: false } }
  registry:
    retry_count: { type: number, default: -3, max: 0x10 }
    type: { type: key_value, default: { min: 007 }, max_items: 2 }
`;
  const version = {
    type: "enum",
    values: ["1.10", "2.0", "null"],
    optionDescriptions: { "1.10": "Old" },
  };
  expect(parseTypedSkillMetadata(yaml, "{args.registry}").metadata).toEqual({
    name: "123",
    formTitle: "true",
    ghostText: "1.50",
    body: "{args.registry}",
    arguments: {
      version,
      other: { ...version, default: "2.0" },
      day: {
        type: "string",
        default: "2024-01-01",
        title: "Day",
        ui: { rows: 2, visibleWhen: false, copyFrom: "version" },
      },
      "registry.retry_count": { type: "number", default: -3, max: 16 },
      "registry.type": { type: "key-value", default: { min: "007" }, maxItems: 2 },
    },
  });
});

describe("however the file was saved", () => {
  const text = "---\narguments:\n  x: { type: string, default: café € }\n---\nUse\n{args.x}\n";
  it.each([
    ["BOM", `\ufeff${text}`],
    ["CRLF", text.replaceAll("\n", "\r\n")],
    ["loose fences", `\n \n${text.replaceAll("---", "--- \t")}`],
    ["UTF-16 LE", Buffer.from(`\ufeff${text}`, "utf16le")],
    ["UTF-16 BE", Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
    ["UTF-16 without a BOM", Buffer.from(text, "utf16le")],
    ["Windows-1252", Buffer.from(text.replace("€", "\x80"), "latin1")],
  ])("%s", (_, content) => {
    expect(read(content).metadata).toEqual({
      arguments: { x: { type: "string", default: "café €" } },
      body: "Use\n{args.x}",
    });
  });
});

it.each([
  "",
  "No frontmatter",
  "---\n---",
  "---\nname: a\n---",
  "---\narguments: [a]\n---",
  "---\narguments: a b\n---",
])("finds no typed arguments in %j", (content) =>
  expect(read(content)).toEqual({ status: "absent" }),
);

it("reports what cannot be read, without the source", () => {
  const results = [
    readTypedSkillMetadataResult(join(folder, "nowhere")),
    readTypedSkillMetadataResult(folder),
    read("---\nname: [private\n---"),
    read("---\nname: private"),
    read("---\nprivate\n---"),
  ];
  expect(results.map((result) => diagnosticsOf(result)[0].code)).toEqual([
    "unreadable",
    "unreadable",
    "invalid-yaml",
    "invalid-yaml",
    "invalid-yaml",
  ]);
  expect(JSON.stringify(results)).not.toMatch(/private|ENOENT|flow collection/);
});

it.each([
  ["x: private", "invalid-type", "give it a `type`"],
  ["x: { required: true }", "invalid-type", "give it a `type`"],
  ["x: { type: private, min: 1 }", "invalid-type", "give it a `type`"],
  ["x: { type: string, minLength: 1 }", "unsupported-field", "write `min_length`"],
  ["x: { type: string, default: a, private text: b }", "unsupported-field", "in quotes"],
  ["x: { type: string, ui: { colour: private } }", "unsupported-field", "`ui.colour`"],
  ["x: { type: string, min: 1 }", "unsupported-field", "`min` is only for type number"],
  ["x: { type: enum }", "invalid-field", "add `values`"],
  ["x: { type: enum, values: [private, private] }", "invalid-field", "only once"],
  ["x: { type: enum, values: [[private]] }", "invalid-field", "each item of `values` must be text"],
  ["x: { type: string, position: -1 }", "invalid-field", "0 or more"],
  ["x: { type: number, default: private }", "invalid-field", "must be a number"],
  ["x: { type: number, widget: toggle }", "invalid-field", "one of number, stepper"],
  ["x: { type: string, visible_when: private }", "invalid-field", "true or false"],
  ["x: { type: string, occurrence: append }", "invalid-field", "only a list"],
  ["x: { type: string, copy_from: private }", "invalid-field", "`copy_from`"],
  ["x: { type: string, required: true, default: private }", "required-with-default", "remove"],
  ["x: { type: enum, values: [private], default: b }", "invalid-default", "`values`"],
  ["x: { type: string, max_length: 1, default: private }", "invalid-default", "`max_length`"],
  ["x: { type: string, pattern: '(private', default: a }", "invalid-pattern", "`pattern`"],
  ["x: { type: number, min: 2, max: 1 }", "min-above-max", "`min` is above `max`"],
  ["x: { type: string, rest: true }", "invalid-rest", "last positional"],
  [
    "a: { type: string, position: 0 }, x: { type: string, position: 0 }",
    "duplicate-position",
    '"a"',
  ],
  [
    "a: { type: string, position: 0 }, x: { type: string, position: 1, required: true }",
    "position-order",
    '"a"',
  ],
  ["x: { type: string }, x.y: { type: string }", "name-conflict", '"x.y"'],
  ["X: { type: string }, x: { type: string }", "name-conflict", "--x"],
])("diagnoses %s", (flow, code, fix) => {
  const diagnostics = diagnosticsOf(declare(flow));
  expect(diagnostics).toMatchObject([{ code, severity: "error" }]);
  expect(diagnostics[0].path.slice(0, 2)).toEqual(["arguments", "x"]);
  expect(diagnostics[0].message).toContain('argument "x": ');
  expect(diagnostics[0].message).toContain(fix);
  expect(JSON.stringify(diagnostics)).not.toContain("private");
});

it.each(["__proto__", "a.constructor", "prototype", "help", "no-cache", "no_cache", "a b", "a..b"])(
  "refuses the name %s",
  (name) => {
    expect(diagnosticsOf(declare(`${name}: { type: string }`))[0].message).toContain("rename it");
  },
);

it("refuses a placeholder that names no argument", () => {
  expect(diagnosticsOf(declare("x: { type: string }", "{args.x} {args.y} {args.y}"))).toMatchObject(
    [{ code: "unknown-placeholder", path: ["body", "y"] }],
  );
});

it("bounds aliases that multiply or loop", () => {
  const levels = Array.from(
    { length: 30 },
    (_, n) => `l${n + 1}: &l${n + 1} { a: *l${n}, b: *l${n} }`,
  );
  const bomb = ["l0: &l0 { type: string }", ...levels, "arguments: *l30"].join("\n");
  for (const yaml of [bomb, "arguments: &loop { a: *loop }"]) {
    expect(diagnosticsOf(parseTypedSkillMetadata(yaml, ""))[0].code).toBe("too-large");
  }
});

describe("the published schema", () => {
  it("is valid JSON Schema, and judges a whole map", () => {
    const validate = new Ajv2020({ strictTypes: false }).compile(schema);
    const text = { type: "string" };
    expect(validate({ a: text, group: { help: { type: "enum", values: ["c"] } } })).toBe(true);
    const faulty = [{ help: text }, { "a b": text }, { group: { a: { ...text, min: 1 } } }];
    expect(faulty.filter((map) => validate(map))).toEqual([]);
  });

  it("allows each type the widgets that the library does", () => {
    for (const rule of schema.$defs.argument.allOf) {
      const type = rule.if.properties.type.enum.at(-1);
      expect(rule.then.properties.widget.enum.toSorted()).toEqual(widgetsFor(type).sort());
    }
  });
});

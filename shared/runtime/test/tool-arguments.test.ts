import { expect, test } from "vitest";
import { parseArguments } from "../src/tool-arguments";

test.each([
  [{ anyOf: [{ type: "integer" }, { type: "string" }] }, "007", { a: "007" }],
  [{ type: ["string", "null"] }, null, { a: null }],
  [{ type: "string" }, null, {}],
  [{ type: "integer" }, "5", { a: 5 }],
  [{ type: "string", pattern: String.raw`^\w\-$` }, "a-", { a: "a-" }],
  [{ type: "number", minimum: 0, exclusiveMinimum: true }, 1, { a: 1 }],
])("for the schema %j, %j reaches the tool as %j", async (schema, a, args) => {
  const tool = { name: "T", parameters: { type: "object", properties: { a: schema } } };
  expect(await parseArguments(JSON.stringify({ a }), tool)).toStrictEqual(args);
});

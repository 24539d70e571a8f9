import { joinParts } from "@petite/runtime";
import { defineCommand } from "@petite/typed-args";
import fc from "fast-check";
import { expect, test } from "vitest";
import { renderTyped } from "../src/render";

const command = defineCommand({ arguments: { a: { type: "string" }, b: { type: "string" } } });
const render = (body, values, additionalInput = "") =>
  joinParts(renderTyped(body, command, { values, additionalInput }));

const pieces = ["```", "~~~", "</a>", "<a>", "&lt;", "\n", "\r", "\u2028", '"', "\\", "\\u003c"];
const placeholders = ["{args.a}", "{args.b}", "$ARGUMENTS", "$0", "$&", "$`", "$'"];
const hostile = fc
  .array(fc.oneof(fc.constantFrom(...pieces, ...placeholders), fc.string({ unit: "binary" })))
  .map((parts) => parts.join(""));

test("no value closes a tag, and each parses back to itself, so none was expanded again", () => {
  fc.assert(
    fc.property(hostile, hostile, (a, b) => {
      const text = render("<a>{args.a}</a><b>{args.b}</b>", { a, b });
      const [, ...literals] = /^<a>([^<>&`\n]*)<\/a><b>([^<>&`\n]*)<\/b>$/.exec(text);
      expect(literals.map((literal) => JSON.parse(literal))).toEqual([a, b]);
    }),
  );
});

test("no value closes a fence, in the body or in an appended block", () => {
  fc.assert(
    fc.property(hostile, hostile, hostile.filter(Boolean), (a, b, spare) => {
      const text = render("~~~\n{args.a}\n~~~", { a, b }, spare);
      const lines = text.split(/[\n\r\u0085\u2028\u2029]/);
      const fences = lines.flatMap((line, at) => (/^\s*~~~|`/.test(line) ? [at] : []));
      expect(fences).toEqual([0, 2, 5, 7, 10, 12]);
      expect([1, 6, 11].map((at) => JSON.parse(lines[at]))).toEqual([a, { b }, spare]);
    }),
  );
});

test("an unset value is null, and adds no block", () => {
  expect(render("Use {args.a}.", {})).toBe("Use null.");
});

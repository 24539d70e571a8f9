import { expect, test } from "vitest";
import { hintsFor } from "../src";

const two = "/** Two. */\nexport function two(\n  a: number,\n): number {\n\n  return a;\n}";
const source = `const twofold = 1;\n\n${two}\n\n// Three.\nconst three = 3;\n`;
const file = "src/a.ts";
const quoted = (lines, finding) =>
  hintsFor({ hints: { lines } }, (path) => (path === file ? source : undefined), finding)[2].text;

test("a hint quotes a whole declaration, with its comment and nothing more", () => {
  expect(quoted({ file, names: ["two"] })).toBe(two);
  expect(quoted({ file, names: ["three"] })).toBe("// Three.\nconst three = 3;");
});

test("a hint quotes a range in whole lines", () => {
  expect(quoted({ file, from: "a: number", to: "{" })).toBe("  a: number,\n): number {");
});

test("the lines of the claim that failed come before those of the check", () => {
  const finding = { lines: { file, names: ["twofold"] } };
  expect(quoted({ file, names: ["two"] }, finding)).toBe("const twofold = 1;");
});

test.each([
  { file, names: ["four"] },
  { file, from: "three", to: "twofold" },
  { file: "src/b.ts", names: ["two"] },
])("%j is not in the solution, which is an error", (lines) => {
  expect(() => quoted(lines)).toThrow("a hint quotes");
});

import { expect, test } from "vitest";
import { describeEvent } from "../src/describe";

test.each([
  [10, '  s9: score 1, priority 0, matched "a"'],
  [1000, "  and 990 more"],
])("the status of a route among %i candidates ends with %j", (length, last) => {
  const candidate = (_, n) => ({ name: `s${n}`, score: 1, priority: 0, matched: ["a"] });
  const candidates = Array.from({ length }, candidate);
  const lines = describeEvent({ type: "routed", winner: "s0", candidates }).split("\n");
  expect(lines.slice(10).at(-1)).toBe(last);
  expect(lines.length).toBeLessThanOrEqual(12);
});

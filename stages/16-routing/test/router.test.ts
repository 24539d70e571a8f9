import fc from "fast-check";
import { expect, test } from "vitest";
import { priorityOf, route } from "../src/router";

const skill = (name, when_to_use, priority) => ({ name, fields: { when_to_use, priority } });
const SPEECH = "speech, statement, keynote address, public remarks";

test.each([
  [SPEECH, "Draft a keynote address", 3, ["keynote address"]],
  [SPEECH, "A speech, and some remarks", 4, ["speech", "remarks"]],
  [SPEECH, "KEYNOTE\n  Address", 3, ["keynote address"]],
  [SPEECH, "address the keynote", 2, ["keynote", "address"]],
  [SPEECH, "speech speech speech", 3, ["speech"]],
  [SPEECH, "I am speechless", 0, []],
  [SPEECH, "Write two speeches", 0, []],
  ["speech, Speech", "speech", 3, ["speech"]],
  ["log", "the catalog", 0, []],
  ["log", "the log.", 3, ["log"]],
  ["error log", "the log", 0, []],
  ["grape vine, grape seed", "a grape", 1, ["grape"]],
  [["tax, duty", "customs"], "duty at customs", 6, ["duty", "customs"]],
  ["slow SQL", "some SQL", 1, ["SQL"]],
  ["slow SQL", "some sql", 0, []],
  ["IT", "ask IT about it", 3, ["IT"]],
  ["c++, c#", "in C++", 3, ["c++"]],
  ["c++", "plan c", 0, []],
  ["café", "the cafe\u0301", 3, ["café"]],
  ["Use when the user works with invoices", "when a user is with us", 0, []],
  ["when, , (", "when (", 0, []],
  [{ not: "text" }, "not text", 0, []],
])("%j against %j scores %i", (triggers, prompt, score, matched) => {
  const { winner, candidates } = route(prompt, [skill("one", triggers)]);
  expect(candidates).toEqual([{ name: "one", priority: 0, score, matched }]);
  expect(winner?.name).toBe(score > 0 ? "one" : undefined);
});

test("candidates come best first, and equals keep their order", () => {
  const skills = [skill("a", "elm"), skill("b", "oak"), skill("c"), skill("d", "oak")];
  const { winner, candidates } = route("oak", skills);
  expect(candidates.map(({ name }) => name)).toEqual(["b", "d", "a"]);
  expect(winner).toBe(skills[1]);
});

test.each([
  ["10", 10],
  ["-1.5", -1.5],
  ["high", 0],
  [undefined, 0],
])("the priority %j is %d", (priority, expected) => {
  expect(priorityOf(skill("one", "oak", priority))).toBe(expected);
});

test("a trigger is found whatever stands on either side of it", () => {
  const text = fc.string({ unit: "binary" });
  fc.assert(
    fc.property(text, text, text, (before, after, other) => {
      const skills = [skill("one", [other, "keynote address"])];
      const [{ matched }] = route(`${before} keynote address ${after}`, skills).candidates;
      expect(matched).toContain("keynote address");
    }),
  );
});

import { joinParts } from "@petite/runtime";
import { describe, expect, test, vi } from "vitest";
import { isForModel, isForUser } from "../src/access";
import { prepareTurn } from "../src/agent";
import { callSkill, project, skill } from "./support";

test.each([
  [{}, true, true],
  [{ "disable-model-invocation": "true" }, false, true],
  [{ "disable-model-invocation": "True" }, false, true],
  [{ "disable-model-invocation": "false" }, true, true],
  [{ "user-invocable": "false" }, true, false],
  [{ "user-invocable": "FALSE" }, true, false],
  [{ "user-invocable": "true" }, true, true],
])("%j is for the model: %s, and for the user: %s", (fields, model, user) => {
  expect([isForModel({ fields }), isForUser({ fields })]).toEqual([model, user]);
});

test("the tool gives the parts of the slash command, and says who picked the skill", async () => {
  const { ask } = project(prepareTurn, skill("fox", "Echo $0."));
  const emit = vi.fn();
  const parts = await callSkill(ask("Hello"), { name: "fox", arguments: " a b " }, { emit });
  expect(parts).toEqual(ask("/fox a b").user);
  expect(emit.mock.calls).toEqual([[{ type: "skill", name: "fox", pickedBy: "model" }]]);
});

test("a near name is suggested, unless its skill is hidden", async () => {
  const hidden = skill("deploy", "Ship it.", "disable-model-invocation: true");
  const turn = project(prepareTurn, skill("rabbit", "Hop."), hidden).ask("Hello");
  await expect(callSkill(turn, { name: "rabit" })).rejects.toThrow("did you mean rabbit?");
  await expect(callSkill(turn, { name: "deplo" })).rejects.toThrow("use a name from the list");
  expect(turn.events).toEqual([{ type: "advertised", count: 1 }]);
});

describe("a skill that is in the conversation", () => {
  const skills = [skill("fox", "Echo $ARGUMENTS."), skill("owl", "Hoot.")];

  test.each([
    ["/fox 1", "fox", "1", false],
    ["/fox 1", "fox", "2", true],
    ["/fox 12", "fox", "1", true],
    ["/owl /fox 1", "fox", "1", false],
    ["/owl", "owl", undefined, false],
    ["/owl 1", "owl", "1", false],
    ["/owl 1", "owl", undefined, true],
    ["/owl", "owl", "1", true],
  ])("after %s, is %s with %s sent again? %s", async (earlier, name, text, again) => {
    const { ask } = project(prepareTurn, ...skills);
    const history = [{ role: "user", parts: ask(earlier).user }];
    const [first] = await callSkill(ask("Go on"), { name, arguments: text }, { history });
    expect(first.level).toBe(again ? "body" : "tool-result");
  });

  test("is sent again once its file has changed", async () => {
    const { ask, write } = project(prepareTurn, ...skills);
    const history = [{ role: "user", parts: ask("/owl").user }];
    write(skill("owl", "Screech."));
    const parts = await callSkill(ask("Go on"), { name: "owl" }, { history });
    expect(joinParts(parts)).toContain("Screech.");
  });
});

test("a skill that is not for the user ends a stack, with a warning", () => {
  const lore = skill("lore", "Old tales.", "user-invocable: false");
  const turn = project(prepareTurn, skill("fox", "Echo $ARGUMENTS"), lore).ask("/fox /lore");
  expect(joinParts(turn.user)).toMatch(/Echo \/lore$/);
  expect(turn.diagnostics).toMatchObject([{ file: ".petite/skills/lore/SKILL.md" }]);
});

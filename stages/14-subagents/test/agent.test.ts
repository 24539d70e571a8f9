import { joinParts } from "@petite/runtime";
import { expect, test, vi } from "vitest";
import { callSkill, project, skill } from "../../13-skill-tool/test/support";
import { prepareTurn } from "../src/agent";

const mole = skill("mole", "Dig <$ARGUMENTS>.", "context: fork");
const skills = [mole, skill("fox", "Echo <$ARGUMENTS>."), skill("owl", "Hoot.", "context: inline")];

test.each([
  ["/mole deep", ["mole"], "<deep>", true, 0],
  ["/fox /owl deep", ["fox", "owl"], "<deep>", false, 0],
  ["/mole /fox deep", ["mole"], "</fox deep>", true, 1],
  ["/fox /mole deep", ["fox"], "</mole deep>", false, 1],
  ["/fox /owl /mole /fox", ["fox", "owl"], "</mole /fox>", false, 1],
])("%s expands %j with %s", (prompt, names, text, fork, warnings) => {
  const turn = project(prepareTurn, ...skills).ask(prompt);
  expect(turn.events.flatMap(({ name }) => name ?? [])).toEqual(names);
  expect(joinParts(turn.user)).toContain(text);
  expect(turn.fork).toBe(fork);
  expect(turn.diagnostics).toHaveLength(warnings);
});

test("the tool forks the turn of the slash command, and returns only the answer", async () => {
  const { ask } = project(prepareTurn, ...skills);
  const fork = vi.fn(async () => "three");
  const parts = await callSkill(ask("Hello"), { name: "mole", arguments: "deep" }, { fork });
  expect(parts).toEqual([{ level: "tool-result", text: "three" }]);
  const { system, user } = ask("/mole deep");
  expect(fork.mock.calls).toMatchObject([[{ system, user }]]);
});

test("a subagent can load a plain skill, and no forked one", async () => {
  const turn = project(prepareTurn, ...skills).ask("/mole");
  expect(joinParts(turn.system)).not.toContain("mole");
  expect(joinParts(await callSkill(turn, { name: "owl" }))).toContain("Hoot.");
  await expect(callSkill(turn, { name: "mole" })).rejects.toThrow('no skill named "mole"');
});

test("a subagent with no skill to load has no catalog and no tool", () => {
  expect(project(prepareTurn, mole).ask("/mole")).toMatchObject({ system: [], tools: [] });
});

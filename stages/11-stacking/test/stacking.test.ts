import { parseSlashCommand } from "@petite/stage-09/slash-command";
import { expect, test } from "vitest";
import { parseStack } from "../src/stacking";

const skills = [{ name: "fox" }, { name: "rabbit" }];

test.each([
  ["/rabbit /fox 4127", ["rabbit", "fox"], "4127"],
  ["/rabbit 4127 /fox", ["rabbit"], "4127 /fox"],
  ["/rabbit /owl /fox", ["rabbit"], "/owl /fox"],
  ["/fox /rabbit /fox", ["fox", "rabbit"], ""],
  ["/fox\n/rabbit one\n\n  two", ["fox", "rabbit"], "one\n\n  two"],
  ["/rabbit/fox", [], "/rabbit/fox"],
  ["/owl /fox", [], "/owl /fox"],
])("%j", (prompt, names, argumentText) => {
  expect(parseStack(prompt, (text) => parseSlashCommand(text, skills))).toEqual({
    skills: names.map((name) => ({ name })),
    argumentText,
  });
});

import { expect, test } from "vitest";
import { prepareTurn } from "../src/agent";

test("the prompt is the whole turn, slash or not", () => {
  const turn = prepareTurn({ prompt: " /rabbit $1\n", projectDir: "/", homeDir: "/" });
  expect(turn).toEqual({ user: [{ level: "prompt", text: " /rabbit $1\n" }] });
});

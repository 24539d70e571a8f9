// What the playground's address carries. These need no browser.
import { expect, test } from "vitest";
import {
  formatAddress,
  MAX_SHARED_BYTES,
  parseAddress,
  shareable,
} from "../src/playground/address";

const SKILL = ".petite/skills/owl/SKILL.md";
const scene = { stageId: "17", prompts: ["/owl a&b #1 100% +", "", "梟"], catalogBudget: 210 };

function received(shared) {
  return parseAddress(new URL(formatAddress(scene, shared), "http://localhost/"));
}

test("a scene and its edits arrive as they were sent, and nothing typed is in the query", () => {
  const edits = { [SKILL]: "梟\r\n".repeat(9000), ".petite/skills/badger/scripts/sha256.sh": null };
  expect(received(shareable(edits))).toEqual({ ...scene, shared: { edits, omitted: [] } });
  expect(formatAddress(scene, shareable(edits)).split("#")[0]).toBe("?stage=17&budget=210");
});

test.each([
  [".petite/skills/owl/scripts/hoot.sh", "echo hoot"],
  [".petite/skills/owl/hoot", "echo hoot"],
  [".petite/skills/owl/notes.txt", "#!/bin/sh"],
  [".petite/../src/notes.md", "text"],
  ["src/agent.ts", "export {}"],
  [SKILL, "x".repeat(MAX_SHARED_BYTES)],
])("%s is left out, even if an address was made to hold it (%#)", (path, text) => {
  const edits = { [path]: text };
  expect(received({ edits, omitted: [] }).shared).toEqual({ edits: {}, omitted: [path] });
});

test.each([
  [
    "too large",
    { edits: { [SKILL]: "x".repeat(MAX_SHARED_BYTES * 3) }, omitted: [] },
    "not be read",
  ],
  ["of the wrong shape", { edits: { [SKILL]: 7 }, omitted: [] }, "not be read"],
  ["of a later version", { version: 2, edits: { [SKILL]: "" }, omitted: [] }, "newer version"],
])("skills that are %s are refused, and the prompts kept", (_, shared, problem) => {
  expect(received(shared)).toEqual({ ...scene, problem: expect.stringContaining(problem) });
});

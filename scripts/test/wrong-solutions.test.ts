import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { applyPatch, parsePatch } from "diff";
import { describe, expect, test } from "vitest";
import { checksOf } from "../src/course/checks";
import { snapshotOf } from "../src/course/snapshot";
import { listStages } from "../src/course/stages";
import { commandForSnapshot, failures } from "./support";

function patched(snapshot, patchText) {
  for (const patch of parsePatch(patchText.slice(patchText.indexOf("\n--- a/") + 1))) {
    const path = patch.newFileName.replace(/^b\//, "");
    const text = applyPatch(snapshot.get(path).text, patch);
    if (text === false) throw new Error(`the patch no longer applies to ${path}`);
    snapshot.set(path, { text, executable: false });
  }
  return snapshot;
}

describe.each(listStages().slice(1))("stage $number", (stage) => {
  const names = readdirSync(stage.dir).includes("wrong")
    ? readdirSync(join(stage.dir, "wrong"))
    : [];

  test("keeps at least three wrong solutions", () => {
    expect(names.length).toBeGreaterThanOrEqual(3);
  });

  test.each(names)("%s fails the check meant for it, which names the cause", async (name) => {
    const text = readFileSync(join(stage.dir, "wrong", name), "utf8");
    const [, id, cause] = /^Check: (.+)\nCause: (.+)$/m.exec(text);
    const meant = checksOf(stage).checks.filter((check) => check.id === id);
    const failed = await failures(meant, commandForSnapshot(patched(snapshotOf(stage), text)));
    expect(failed).toMatchObject([{ id, cause: expect.stringContaining(cause) }]);
  });
});

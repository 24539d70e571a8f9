import { join } from "node:path";
import { commandFor } from "@petite/launcher";
import { describe, expect, test } from "vitest";
import { checksOf, checksUpTo } from "../src/course/checks";
import { snapshotOf } from "../src/course/snapshot";
import { listStages, stageBefore } from "../src/course/stages";
import { commandForSnapshot, failures } from "./support";

const commandForPackage = (stage) => commandFor(join(stage.dir, "src/main.ts"));

describe.each(listStages())("stage $number", (stage) => {
  test("passes every check up to its own as a package, extras included", async () => {
    expect(await failures(checksUpTo(stage), commandForPackage(stage))).toEqual([]);
  });

  test("passes them as a snapshot", async () => {
    expect(await failures(checksUpTo(stage), commandForSnapshot(snapshotOf(stage)))).toEqual([]);
  });

  const previous = stageBefore(stage);
  if (!previous) return;

  test("is not passed by the stage before", async () => {
    const required = checksOf(stage).checks.filter((check) => !check.extra);
    const failed = await failures(required, commandForPackage(previous));
    expect(failed.map(({ kind }) => kind)).toContain("mismatch");
  });
});

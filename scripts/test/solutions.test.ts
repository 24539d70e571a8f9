// Each check meets each solution once: its own stage's as a real process, and the later ones as
// snapshots in this process. So both forms of a stage are run.
import { join } from "node:path";
import { commandFor } from "@petite/launcher";
import { describe, expect, test } from "vitest";
import { otherSolutionsOf } from "../src/checking/wrong-solutions";
import { checksOf, checksUpTo } from "../src/course/checks";
import { snapshotOf } from "../src/course/snapshot";
import { listStages, stageBefore } from "../src/course/stages";
import { failures } from "./support";
import { failuresOf } from "./verdicts";

describe.each(listStages())("stage $number", (stage) => {
  const own = checksOf(stage).checks;

  test("passes its own checks as a package, extras included", async () => {
    expect(await failures(own, commandFor(join(stage.dir, "src/main.ts")))).toEqual([]);
  });

  const others = otherSolutionsOf(stage);
  if (others.length > 0) {
    test.each(others)("$name is right too", async ({ snapshot }) => {
      expect(
        await failuresOf(
          snapshot,
          own.filter((check) => !check.extra),
        ),
      ).toEqual([]);
    });
  }

  const previous = stageBefore(stage);
  if (!previous) return;

  test("passes the earlier checks as a snapshot", async () => {
    const earlier = checksUpTo(stage).filter((check) => check.stage.number < stage.number);
    expect(await failuresOf(snapshotOf(stage), earlier)).toEqual([]);
  });

  test("is not passed by the stage before", async () => {
    const failed = await failuresOf(
      snapshotOf(previous),
      own.filter((check) => !check.extra),
    );
    expect(failed.map(({ kind }) => kind)).toContain("mismatch");
  });
});

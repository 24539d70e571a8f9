import { describe, expect, test } from "vitest";
import { wrongSolutionsOf } from "../src/checking/wrong-solutions";
import { checksOf } from "../src/course/checks";
import { listStages } from "../src/course/stages";
import { commandForSnapshot, failures } from "./support";

describe.each(listStages())("stage $number", (stage) => {
  const solutions = wrongSolutionsOf(stage);

  test("keeps at least three wrong solutions", () => {
    expect(solutions.length).toBeGreaterThanOrEqual(3);
  });

  test.each(solutions)("$name fails its check, which names the cause", async (wrong) => {
    const meant = checksOf(stage).checks.filter(({ id }) => id === wrong.checkId);
    const failed = await failures(meant, commandForSnapshot(wrong.snapshot));
    expect(failed).toMatchObject([{ cause: expect.stringContaining(wrong.cause) }]);
  });
});

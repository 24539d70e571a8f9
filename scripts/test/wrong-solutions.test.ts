import { describe, expect, test } from "vitest";
import { wrongSolutionsOf } from "../src/checking/wrong-solutions";
import { checksOf } from "../src/course/checks";
import { listStages } from "../src/course/stages";
import { hintsOf } from "../src/learner/hints";
import { failuresOf } from "./verdicts";

/** The solution's lines that a patch removes or, if it only adds, those around the addition. */
function linesTouchedBy(patch) {
  const marked = (pattern) =>
    [...patch.slice(patch.indexOf("\n@@")).matchAll(pattern)]
      .map(([, line]) => line.trim())
      .filter((line) => /\w/.test(line) && !line.startsWith("import "));
  const removed = marked(/^-(?!-- )(.*)/gm);
  return removed.length > 0 ? removed : marked(/^ (.*)/gm);
}

describe.each(listStages())("stage $number", (stage) => {
  const solutions = wrongSolutionsOf(stage);

  test("keeps at least three wrong solutions", () => {
    expect(solutions.length).toBeGreaterThanOrEqual(3);
  });

  test.each(solutions)("$name is caught, with the cause and the lines", async (wrong) => {
    const check = checksOf(stage).checks.find(({ id }) => id === wrong.checkId);
    const failed = await failuresOf(wrong.snapshot, [check]);
    expect(failed).toMatchObject([{ cause: expect.stringContaining(wrong.cause) }]);

    const shown = hintsOf(check, failed[0])[2].text;
    const touched = linesTouchedBy(wrong.text);
    const message = `hint 3 shows none of:\n${touched.join("\n")}`;
    expect(
      touched.some((line) => shown.includes(line)),
      message,
    ).toBe(true);
  });
});

// `tour`: runs the lessons' examples, and shows what each should print beside what it did.
import { availableParallelism } from "node:os";
import { printable } from "@petite/runtime";
import pLimit from "p-limit";
import { printedExpected, runExample } from "../course/examples";
import { examplesOf, readLesson } from "../course/lesson";
import { findStage, listStages } from "../course/stages";
import { colour, indent, recipe, say } from "../terminal";
import { liveTour } from "./tour-live";

export async function tour(
  name: string | undefined,
  { live, runs }: { live?: boolean; runs: string },
): Promise<void> {
  const stages = name === undefined ? listStages() : [findStage(name)];
  if (live) return liveTour(stages, runs);

  const limit = pLimit(availableParallelism());
  const lessons = stages.map((stage) => ({
    stage,
    tries: examplesOf(readLesson(stage)).map((example) => ({
      example,
      pending: limit(runExample, example),
    })),
  }));
  say("The offline practice model answers. It is no language model, and needs no key.");
  const tally = { passed: 0, failed: 0 };
  for (const { stage, tries } of lessons) {
    say("", colour.bold(`Stage ${stage.number}: ${stage.title}`), colour.dim(stage.goal));
    for (const { example, pending } of tries) {
      const exit = await pending;
      const passed = printedExpected(example, exit);
      tally[passed ? "passed" : "failed"]++;
      say("", `  ${colour.cyan(`$ ${example.command}`)}`, labelled("expected", example.expected));
      say(labelled(passed ? colour.green("✓ actual") : colour.red("✗ actual"), exit.stdout));
      if (!passed) say(labelled("  stderr", exit.stderr));
    }
  }
  say("", `${tally.passed} passed, ${tally.failed} failed`);
  if (name === undefined) say(`Now build it yourself: ${recipe("start 8")}`);
  process.exitCode = tally.failed > 0 ? 1 : 0;
}

/** Every label is eight characters wide. */
function labelled(label: string, text: string): string {
  const margin = " ".repeat(12);
  return `  ${label}  ${indent(printable(text.trimEnd()), margin).slice(margin.length)}`;
}

// Shows verdicts as they come, then the first failure in full, then what to do next.
import type { Verdict } from "@petite/harness";
import { counted } from "@petite/runtime";
import type { CheckOfStage } from "../course/checks";
import { type Stage, stageAfter } from "../course/stages";
import { colour, indent, recipe, say } from "../terminal";
import { wrap } from "../wrap";
import { formatFailure } from "./failure";

export type StageVerdict = Verdict<CheckOfStage>;
export type FailedVerdict = Extract<StageVerdict, { status: "failed" }>;

export interface Report {
  /** The stage being checked. Earlier ones take one line each, if they pass. */
  stage: Stage;
  /** The command that runs this check again on the same skills. */
  repeat(check: CheckOfStage): string;
  isLearner: boolean;
  /** Keeps a failure short enough for one screen. */
  brief?: boolean;
  /** Once this fires, nothing more is printed. */
  signal?: AbortSignal;
}

/** True if the stage is passed. */
export async function report(
  checks: CheckOfStage[],
  pending: Promise<StageVerdict>[],
  context: Report,
): Promise<boolean> {
  const verdicts: StageVerdict[] = [];
  for (const stage of new Map(checks.map(({ stage }) => [stage.number, stage])).values()) {
    const own = pending.filter((_, index) => checks[index]?.stage.number === stage.number);
    verdicts.push(...(await showStage(stage, own, context)));
  }
  if (context.signal?.aborted) return false;

  const failed = failuresIn(verdicts);
  const blocking = failed.filter(({ check }) => !check.extra);
  // An extra gets the full treatment only when it was asked for by name.
  const [first] = checks.length === 1 ? failed : blocking;
  if (first) showInFull(first, context);
  say("", tally(verdicts), ...advice(failed, checks.length, context));
  return blocking.length === 0;
}

/** The most basic first: those of earlier stages, and extras last. */
export function failuresIn(verdicts: StageVerdict[]): FailedVerdict[] {
  const rank = ({ check }: FailedVerdict): number => (check.extra ? 1000 : 0) + check.stage.number;
  return verdicts.filter((one) => one.status === "failed").sort((a, b) => rank(a) - rank(b));
}

async function showStage(
  stage: Stage,
  pending: Promise<StageVerdict>[],
  { stage: current, signal }: Report,
): Promise<StageVerdict[]> {
  const show = (line: string): void => {
    if (!signal?.aborted) say(line);
  };
  const heading = `Stage ${stage.number}: ${stage.title}`;
  if (stage.number !== current.number) {
    const verdicts = await Promise.all(pending);
    if (verdicts.every(({ status }) => status === "passed")) {
      show(
        `${colour.green("✓")} ${heading} ${colour.dim(`(${counted(verdicts.length, "check")})`)}`,
      );
      return verdicts;
    }
  }
  show(colour.bold(`  ${heading}`));
  for (const verdict of pending) show(formatVerdict(await verdict));
  return Promise.all(pending);
}

function formatVerdict({ check, status }: StageVerdict): string {
  const title = `${check.extra ? "Extra: " : ""}${check.title}`;
  const line = (mark: string, text: string): string => wrap(`  ${mark} `, text, 4);
  if (status === "passed") return line(colour.green("✓"), title);
  if (status === "not-run") return line("-", colour.dim(`${title} (not run)`));
  const mark = check.extra ? colour.yellow("○") : colour.red("✗");
  return line(mark, `${title} ${colour.dim(`[${check.id}]`)}`);
}

function showInFull({ check, finding }: FailedVerdict, { repeat, brief }: Report): void {
  const again = `${colour.bold(brief ? "In full:" : "Repeat it:")} ${repeat(check)}`;
  say("", colour.red(colour.bold(wrap("✗ ", check.title))));
  say(indent(`${formatFailure(finding, brief)}\n${again}`));
}

function tally(verdicts: StageVerdict[]): string {
  const passed = verdicts.filter(({ status }) => status === "passed").length;
  const failed = failuresIn(verdicts);
  const extras = failed.filter(({ check }) => check.extra).length;
  const notRun = verdicts.length - passed - failed.length;
  return [
    `${passed} passed, ${failed.length - extras} failed`,
    ...(extras > 0 ? [`${counted(extras, "extra")} open`] : []),
    ...(notRun > 0 ? [`${notRun} not run`] : []),
  ].join(", ");
}

function advice(
  failed: FailedVerdict[],
  total: number,
  { stage, isLearner, repeat }: Report,
): string[] {
  const blocking = failed.filter(({ check }) => !check.extra);
  const [extra] = failed;
  const lines: string[] = [];
  if (blocking.length === 0 && extra && total > 1) {
    lines.push("Extras do not hold you back. To see the first:", `  ${repeat(extra.check)}`);
  }
  if (!isLearner) return lines;

  if (blocking.length === 0) {
    const onward = stageAfter(stage) ? `Move on with \`${recipe("next")}\`.` : "That was the last.";
    const compare = `Compare with \`${recipe(`diff mine ${stage.number}`)}\`.`;
    return [
      ...lines,
      colour.green(wrap("", `Stage ${stage.number} is done. ${compare} ${onward}`)),
    ];
  }
  const isToDo = ({ check, finding }: FailedVerdict): boolean =>
    check.stage.number === stage.number && finding.kind === "mismatch";
  if (blocking.every(isToDo)) {
    lines.push("Your agent runs, and the earlier stages pass. Each ✗ is a part of your task.");
  }
  return [...lines, `Edit workspace/src and check again. If you are stuck: ${recipe("hint")}`];
}

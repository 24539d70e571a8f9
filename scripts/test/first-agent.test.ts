// What the agent of stages 1 to 6 does that the checks cannot see: they have no terminal, and their
// server never fails.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { commandFor } from "@petite/launcher";
import { practiceModel, serveModel } from "@petite/practice-model";
import { errorResponse } from "@petite/practice-model/http";
import { expect, onTestFinished, test } from "vitest";
import { checksOf } from "../src/course/checks";
import { findStage } from "../src/course/stages";
import { failures, scratch } from "./support";

const WRITE = "Write `x` to `made.txt` using the Write tool.";
const BASH = "Run `touch made.txt` using the Bash tool.";
const QUESTION = "Allow it? [y/N] ";

const commandOf = (number, folder = "src") =>
  commandFor(join(findStage(number).dir, folder, "main.ts"));

/** Runs a solution whose stdin claims to be a terminal, and types `typed` at each question. */
async function runAtTerminal(number, prompt, { typed = "", name = "real", model = practiceModel }) {
  const { url, close } = await serveModel(model);
  onTestFinished(close);
  const cwd = scratch();
  writeFileSync(join(cwd, "terminal.cjs"), "process.stdin.isTTY = true;");
  const settings = { OPENAI_BASE_URL: url, OPENAI_API_KEY: "unused", PETITE_MODEL: name };
  const env = { ...process.env, ...settings, NODE_OPTIONS: "--require ./terminal.cjs" };
  const [command, ...args] = commandOf(number);
  const child = spawn(command, [...args, "-p", prompt], { cwd, env });
  const output = { stdout: "", stderr: "" };
  child.stdout.on("data", (chunk) => (output.stdout += chunk));
  child.stderr.on("data", (chunk) => {
    output.stderr += chunk;
    if (output.stderr.endsWith(QUESTION)) child.stdin.write(`${typed}\n`);
  });
  const [code] = await once(child, "close");
  return { ...output, code, made: existsSync(join(cwd, "made.txt")) };
}

test.each([
  [5, WRITE, "y"],
  [6, BASH, " Yes "],
])("stage %i asks about %s, and goes ahead on '%s'", async (number, prompt, typed) => {
  const run = await runAtTerminal(number, prompt, { typed });
  expect(run).toMatchObject({ code: 0, made: true, stdout: "Done.\n" });
  expect(run.stderr).toMatch(/made\.txt.*\nAllow it\?/);
});

test.each([
  [5, WRITE, ""],
  [6, WRITE, "n"],
  [6, BASH, "yes, but not yet"],
])("stage %i asks about %s, and tells the model no on '%s'", async (number, prompt, typed) => {
  const run = await runAtTerminal(number, prompt, { typed });
  expect(run).toMatchObject({ code: 0, made: false });
  expect(run.stdout).toContain("Error: the user said no");
});

test("Read is never asked about, and neither is a call of the practice model", async () => {
  const read = await runAtTerminal(6, "Read `terminal.cjs` using the Read tool.", {});
  const practice = await runAtTerminal(6, BASH, { name: "practice" });
  expect(read.stdout).toBe("Done.\n");
  expect(practice.made).toBe(true);
  expect(read.stderr + practice.stderr).not.toContain(QUESTION);
});

test("a server's refusal is one line and an exit code of 1", async () => {
  const run = await runAtTerminal(1, "- a list", { model: () => errorResponse(401, "wrong key") });
  expect(run).toMatchObject({ code: 1, stdout: "", stderr: "Error: 401 wrong key\n" });
});

test("the starter runs, and stage 1's checks tell it to call the model", async () => {
  const required = checksOf(findStage(1)).checks.filter(({ extra }) => !extra);
  expect(await failures(required, commandOf(1, "starter/src"))).toMatchObject([
    { kind: "no-request", actual: { text: expect.stringContaining("No model has seen") } },
  ]);
});

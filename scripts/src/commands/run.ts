// `run`: gives one agent one prompt.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { UsageError } from "@petite/runtime";
import { modelEnv } from "../course/model-env";
import { editsIn } from "../course/project";
import { skillsIn, snapshotOf, writeSnapshot } from "../course/snapshot";
import { findStage, type Stage } from "../course/stages";
import { chooseTarget, commandOf, solutionTarget } from "../course/target";
import { note, recipe } from "../terminal";

interface Options {
  stage?: string;
  C?: string;
  trace?: boolean;
  then?: string[];
  model?: string;
}

export async function run(words: string[], options: Options): Promise<void> {
  const prompts = [promptOf(words), ...(options.then ?? [])];
  const target = options.stage ? solutionTarget(findStage(options.stage)) : chooseTarget();
  const argv = [
    ...commandOf(target),
    ...prompts.flatMap((prompt) => ["-p", prompt]),
    ...(options.trace ? ["--trace"] : []),
    ...(options.model ? ["--model", options.model] : []),
  ];
  const projectDir = options.C === undefined ? undefined : folderAt(options.C);
  note(`running ${target.label}`);
  if (projectDir || target.kind !== "solution") await launch(argv, projectDir ?? target.dir);
  else await amongSamples(target.stage, (dir) => launch(argv, dir));
}

function promptOf(words: string[]): string {
  const example = `put the whole prompt in quotes: ${recipe('run "/rabbit"')}`;
  const flag = words.find((word) => /^--?[a-z][\w-]*$/i.test(word));
  if (flag && !process.argv.includes("--")) throw new UsageError(`${flag} is no option`, example);
  if (words.join("").trim() === "") throw new UsageError("the prompt is empty", example);
  return words.join(" ");
}

function folderAt(path: string): string {
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) return resolve(path);
  throw new UsageError(`${path} is not a folder`, "give -C the folder of a project");
}

/** A solution has no project of its own, so it gets a temporary one with the sample skills. */
async function amongSamples(stage: Stage, work: (dir: string) => Promise<void>): Promise<void> {
  const dir = mkdtempSync(join(tmpdir(), "petite-run-"));
  const samples = skillsIn(snapshotOf(stage));
  // An empty .git marks the project's root, so that no agent looks for skills above it.
  mkdirSync(join(dir, ".git"));
  writeSnapshot(samples, dir);
  await work(dir);
  if (editsIn(dir, samples).length > 0) note(`the files that the agent wrote are in ${dir}`);
  else rmSync(dir, { recursive: true });
}

async function launch([command = "", ...args]: string[], cwd: string): Promise<void> {
  const child = spawn(command, args, { cwd, env: modelEnv(), stdio: "inherit" });
  // The agent has to be the one that stops, so that it can end the commands it started.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(signal, () => child.kill(signal));
  }
  const [code] = await once(child, "exit");
  process.exitCode = code ?? 130;
}

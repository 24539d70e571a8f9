// The worker's entry point: sets up Node's globals, and runs each job that the page sends.
import { Buffer } from "node:buffer";
import console from "../node/console";
import { mount } from "../node/fs";
import process, { resetProcess } from "../node/process";
import timers, { clearAllTimers } from "../node/timers";
import { ENTRY, type Job, type ToWorker, WORKSPACE } from "../protocol";
import { begin, crash, end, fail } from "./ending";
import { download, whenIdle } from "./event-loop";
import { deliver, fetch } from "./fetch";
import { Modules } from "./modules";
import { tell } from "./page";

Object.assign(globalThis, timers, { Buffer, console, fetch, global: globalThis, process });
Object.assign(globalThis, { __download: download });
Error.stackTraceLimit = 50;

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if (data.type === "start") start(data.job);
  else deliver(data.id, data.response);
});
addEventListener("error", (event) => {
  event.preventDefault();
  crash(event.error);
});
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  crash(event.reason);
});

function start(job: Job): void {
  tell({ type: "started" });
  const own = Object.entries(job.program.files).map(([path, text]) => [
    `${WORKSPACE}/${path}`,
    text,
  ]);
  begin(job.cwd);
  resetProcess(job);
  mount({ ...job, disk: { ...Object.fromEntries(own), ...job.disk } });

  const globals = Object.keys(globalThis).length;
  let isLoaded = false;
  new Modules(job.program).run(ENTRY).then(() => {
    isLoaded = true;
  }, crash);
  whenIdle(() => {
    if (!isLoaded) return fail("A top-level `await` is waiting for something that never comes.");
    process.emit("exit", process.exitCode ?? 0);
    clearAllTimers();
    end(Number(process.exitCode ?? 0), { isClean: Object.keys(globalThis).length === globals });
  });
}

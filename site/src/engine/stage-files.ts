// The files of each stage, downloaded one stage at a time.
import stages from "@generated/stage-files.js";
import type { StageFiles } from "../course";
import { DownloadError } from "./execute";

export async function loadStageFiles(number: number): Promise<StageFiles> {
  const load = stages[number];
  if (!load) throw new Error(`there is no stage ${number}`);
  return (await load().catch(() => Promise.reject(new DownloadError()))).default;
}

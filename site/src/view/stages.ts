// The stages, as the pages see them.
import course from "@generated/course.json";
import type { StagePage } from "../course";

export const { stages, specimen, packages, repository } = course;

export const firstStage = stages[0] as StagePage;
export const lastCoreStage = stages.findLast(({ part }) => part === "core") ?? firstStage;

/** Takes `8` or `08`. */
export function findStage(name: string | null | undefined): StagePage | undefined {
  return name ? stages.find(({ number }) => number === Number(name)) : undefined;
}

export function stageBefore(id: string): StagePage | undefined {
  return stages.findLast(({ number }) => number < Number(id));
}

export function stageAfter(id: string): StagePage | undefined {
  return stages.find(({ number }) => number > Number(id));
}

/** How a stage stands to the one that is being read. */
export function standing(stage: StagePage, currentId?: string): "built" | "current" | "later" {
  if (stage.id === currentId) return "current";
  return stage.number > Number(currentId) ? "later" : "built";
}

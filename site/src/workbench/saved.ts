// What the workbench stores: the learner's progress, and their files at each stage.
import type { Files } from "../course";
import { Saved } from "./storage";

export interface Progress {
  /** The stages whose checks have passed. */
  passed: number[];
  /** How many hints each check has given, by its id. */
  hints: Record<string, number>;
}

export interface Work {
  files: Files;
  /** The latest last. */
  undo: Change[];
  redo: Change[];
  /** When the files last changed, in milliseconds since 1970. */
  savedAt: number;
  /** The `savedAt` of the stage before, when its files were last brought here. */
  broughtAt?: number;
}

export interface Change {
  /** What the learner did, as a sentence. */
  label: string;
  /** The text to give each path. Null deletes the file. */
  patch: Record<string, string | null>;
}

export const savedProgress = new Saved<Progress>(
  "progress",
  ({ passed, hints }) =>
    Array.isArray(passed) && passed.every(Number.isInteger) && isRecordOf(hints, Number.isInteger),
);

export function savedWork(stage: number): Saved<Work> {
  return new Saved<Work>(
    `stage.${stage}`,
    ({ files, undo, redo }) =>
      isRecordOf(files, isText) &&
      [undo, redo].every((changes) => Array.isArray(changes) && changes.every(isChange)),
  );
}

export function readProgress(): Progress {
  return savedProgress.read() ?? { passed: [], hints: {} };
}

function isChange({ label, patch }: Change): boolean {
  return isText(label) && isRecordOf(patch, (text) => text === null || isText(text));
}

function isText(value: unknown): boolean {
  return typeof value === "string";
}

function isRecordOf(value: unknown, isItem: (item: unknown) => boolean): boolean {
  return value instanceof Object && Object.values(value).every(isItem);
}

// Reads a stage's README.md. Its "Try it" examples are written there and nowhere else.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Stage } from "./stages";

export interface Example {
  /** A line of shell, as the learner would type it. */
  command: string;
  /** What it prints on stdout with the practice model. */
  expected: string;
  /**
   * What a real model's answer has to contain: the lines of `expected`, or else the words of
   * `live="…"` after the block's language. Empty for a block marked `offline`, whose output does
   * not come from the model.
   */
  live: string[];
}

export function readLesson(stage: Stage): string {
  return readFileSync(join(stage.dir, "README.md"), "utf8");
}

/** The Markdown under a `##` heading, without the heading. */
export function sectionOf(lesson: string, heading: string): string {
  const section = lesson.split(/^## /m).find((text) => text.startsWith(`${heading}\n`));
  return section?.slice(heading.length).trim() ?? "";
}

/** Each `console` block under "Try it" is one example: a `$ command`, and then its output. */
export function examplesOf(lesson: string): Example[] {
  const blocks = sectionOf(lesson, "Try it").matchAll(
    /^(`{3,})console(.*)\n\$ (.*)\n([\s\S]*?)^\1$/gm,
  );
  return [...blocks].map(([, , attributes = "", command = "", output = ""]) => ({
    command,
    expected: output.trimEnd(),
    live: liveExpectation(attributes, output.trimEnd()),
  }));
}

function liveExpectation(attributes: string, expected: string): string[] {
  if (/\boffline\b/.test(attributes)) return [];
  return /live="([^"]+)"/.exec(attributes)?.[1]?.split(" ") ?? expected.split("\n");
}

// What the Glob tool does.
import { resolve } from "node:path";
import type { Part, ToolContext } from "@petite/runtime";
import type { GlobArguments } from "../search-tools";
import { runSearch } from "./bounded";
import { findFiles } from "./walk";

export function glob({ pattern, path }: GlobArguments, context: ToolContext): Promise<Part[]> {
  const { projectDir, signal, isWithheld } = context;
  function* search(): Generator<string | undefined> {
    for (const file of findFiles(projectDir, resolve(projectDir, path ?? ""), pattern)) {
      yield file && !isWithheld?.(file.real) ? file.shown : undefined;
    }
  }
  return runSearch(search(), path, signal);
}

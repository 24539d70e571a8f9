// The tools that every agent has.
import type { Tool } from "./tool";
import { type BashOptions, createBashTool } from "./tools/bash";
import { readTool } from "./tools/read";
import { writeTool } from "./tools/write";

export function baseTools(bash: BashOptions): Tool[] {
  return [readTool, writeTool, createBashTool(bash)];
}

// The tools that petite offers in every turn. A turn adds its own, such as Skill.
import type { Tool } from "@petite/runtime";
import { baseTools } from "@petite/runtime/tools";
import type { BashOptions } from "@petite/runtime/tools/bash";
import { editTool } from "./edit";

export function petiteTools(bash: BashOptions): Tool[] {
  return [...baseTools(bash), editTool];
}

// The tools that petite offers in every turn. A turn adds its own, such as Skill.
import { homedir } from "node:os";
import type { Tool } from "@petite/runtime";
import { baseTools } from "@petite/runtime/tools";
import type { BashOptions } from "@petite/runtime/tools/bash";
import { editTool } from "./edit";

export function petiteTools(bash: BashOptions): Tool[] {
  return [...baseTools(bash), editTool].map(knowingHome);
}

/** Skills write `~/notes.md`. Taken as it stands, that would be a folder called `~` in the project. */
export function expandHome(path: string, homeDir: string): string {
  return path.replace(/^~(?=\/|$)/, () => homeDir);
}

function knowingHome(tool: Tool): Tool {
  if (tool.name === "Bash") return tool;
  const onFile: Tool<{ file_path: string }> = {
    ...tool,
    run: (args, context) =>
      tool.run({ ...args, file_path: expandHome(args.file_path, homedir()) }, context),
  };
  return onFile;
}

// The tools of every turn: petite's, and those of the program that uses it.
import type { Tool as RuntimeTool } from "@petite/runtime";
import type { Settings } from "../settings/settings";
import { petiteTools } from "../tools";
import type { AgentOptions, Tool } from "./types";

export function toolsFor(options: AgentOptions, { limits, places }: Settings): RuntimeTool[] {
  // Commands get the user's environment, and nothing from `.env`.
  const { env = process.env, tools: own = [] } = options;
  const all = [
    ...petiteTools({ env, homeDir: places.homeDir, seconds: limits.bashSeconds }),
    ...own.map(givingParts),
  ];
  return [...new Map(all.map((tool) => [tool.name, tool])).values()];
}

function givingParts(tool: Tool): RuntimeTool {
  const { name, description, parameters } = tool;
  return {
    name,
    description,
    parameters,
    access: tool.access?.bind(tool),
    async run(args, context) {
      const result = await tool.run(args, context);
      return Array.isArray(result) ? result : [{ level: "tool-result", text: String(result) }];
    },
  };
}

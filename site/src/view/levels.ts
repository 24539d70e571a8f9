// What the parts of a request are called on the page.
import type { TraceSection } from "@petite/runtime";

export const LEVEL_NAMES: Record<TraceSection["level"], string> = {
  tools: "Tools",
  base: "Base prompt",
  instructions: "Project instructions",
  prompt: "Your prompt",
  catalog: "Level 1: catalog",
  body: "Level 2: body",
  "tool-result": "Level 3: tool result",
  reply: "The model's reply",
};

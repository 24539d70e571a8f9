// The agent: decides what the model is told for each prompt.
import type { Turn, TurnInput } from "@petite/runtime";

export function prepareTurn({ prompt }: TurnInput): Turn {
  return {
    user: [{ level: "prompt", text: prompt }],
  };
}

// The steps of the agent's pipeline, which are the places on its map.
import type { Step } from "../course";

export const PLACES: Record<Step, { title: string; note: string }> = {
  disk: { title: "Skills on disk", note: "A folder each, with a SKILL.md" },
  catalog: { title: "Catalog", note: "Level 1: names and descriptions" },
  pick: { title: "Pick a skill", note: "By the user, the model or a router" },
  expand: { title: "Expand it", note: "Level 2: its body, filled in" },
  loop: { title: "Agent loop", note: "Asks the model until it answers" },
  tools: { title: "Tools", note: "Level 3: files read, scripts run" },
};

export const STEPS = Object.keys(PLACES) as Step[];

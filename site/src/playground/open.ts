// Loads the playground, which no other page should have to wait for.
import { loadSources } from "../view/sources";
import type { Playground } from "./state";

export async function openPlayground(): Promise<Playground> {
  const [{ Playground }, agents, sources] = await Promise.all([
    import("./state"),
    import("@generated/agents.js"),
    loadSources(),
  ]);
  return new Playground(agents, sources, new URLSearchParams(location.search));
}

// Lets `runChecks` take a command line in place of an agent.
import type { AgentUnderTest } from "./agent";
import type { Check, Verdict } from "./check";
import { processAgent } from "./process-agent";
import { runChecks as run } from "./run-checks";

export type AgentOrCommand =
  AgentUnderTest | { argv: readonly string[]; timeoutMs?: number; signal?: AbortSignal };

export function runChecks<Kind extends Check>(
  checks: readonly Kind[],
  agent: AgentOrCommand,
  seed: string,
  signal?: AbortSignal,
): Promise<Verdict<Kind>>[] {
  if ("run" in agent) return run(checks, agent, seed, signal);
  return run(checks, processAgent(agent.argv, agent), seed, agent.signal);
}

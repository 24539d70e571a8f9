// Starts the MCP servers that a project names. Each is a program of its choice, so that takes trust.
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { AgentEvent, Diagnostic, Tool } from "@petite/runtime";
import type { Places } from "@petite/skills";
import { HOW_TO_TRUST } from "../settings/settings";
import { TrustStore } from "../settings/trust";
import type { Options } from "./options";

export interface Servers {
  tools: Tool[];
  close(): Promise<void>;
}

const NONE: Servers = { tools: [], close: async () => {} };

const NOT_TRUSTED: Diagnostic = {
  severity: "warning",
  topic: "mcp",
  code: "untrusted",
  file: ".mcp.json",
  cause: "this project is not trusted, so its servers are not started",
  fix: HOW_TO_TRUST,
};

export function namesServers(projectDir: string): boolean {
  return existsSync(join(projectDir, ".mcp.json"));
}

export async function startProjectServers(
  { projectDir, homeDir }: Places,
  { trust }: Options,
  onEvent: (event: AgentEvent) => void,
): Promise<Servers> {
  if (!namesServers(projectDir)) return NONE;
  const isTrusted =
    trust || new TrustStore(process.env, homeDir).decisionOn(projectDir) === "trusted";
  if (!isTrusted) onEvent({ type: "diagnostic", diagnostic: NOT_TRUSTED });
  return NONE;
}

// Runs a stage's agent on a prompt, and stops where the command line would call the model.
import type * as Agents from "@generated/agents.js";
import {
  type AgentEvent,
  type Diagnostic,
  describeEvent,
  type TraceSection,
  type Turn,
  traceSections,
} from "@petite/runtime";
import { createRedactor, redact } from "@petite/runtime/redact";
import { firstRequest, requestBody } from "@petite/runtime/request";
import type { Files, Setup } from "../course";

const PROJECT = "/project";
const HOME = "/home/you";

export type Routing = Extract<AgentEvent, { type: "routed" }>;

export interface Preview {
  /** Why the agent stopped before it made a request. */
  error?: string;
  /** The agent's own answer, for which it needs no model. */
  reply?: string;
  request?: { sections: TraceSection[]; tokens: number; toolNames: string[]; json: string };
  /** Which skills are active, and why. */
  verdict?: { skills: string[]; reason: string };
  routing?: Routing;
  /** The status lines that the command line prints. */
  status: string[];
  diagnostics: Diagnostic[];
}

export function preview({ agents, mount }: typeof Agents, setup: Setup, files: Files): Preview {
  const { stageId, prompt, folder, catalogBudget } = setup;
  const projectDir = folder ? `${PROJECT}/${folder}` : PROJECT;
  const nothing = { status: [], diagnostics: [] };
  if (!prompt.trim()) return { ...nothing, error: "the prompt is empty\n  fix: type one" };
  // As on the command line, a .git marks the project's root.
  mount(projectDir, { ...files, [`${PROJECT}/.git`]: "" }, setup.withoutRunBit);
  try {
    const turn = agents[stageId]?.({ prompt, projectDir, homeDir: HOME, catalogBudget });
    return turn ? describeTurn(turn) : { ...nothing, error: `there is no stage ${stageId}` };
  } catch (error) {
    return { ...nothing, error: error instanceof Error ? error.message : String(error) };
  }
}

function describeTurn(turn: Turn): Preview {
  const events = shownEvents(turn);
  const routing = events.find((event) => event.type === "routed");
  const decisions = events.filter(({ type }) => type !== "diagnostic" && type !== "routed");
  const found = {
    routing,
    status: decisions.flatMap((event) => describeEvent(event) ?? []),
    diagnostics: events.flatMap((event) => (event.type === "diagnostic" ? event.diagnostic : [])),
  };
  const request = events.find((event) => event.type === "request");
  if (!request) return { ...found, reply: redact(turn.reply ?? "", turn.secrets ?? []) };

  const sections = traceSections(request);
  return {
    ...found,
    verdict: verdictOf(turn, events, routing),
    request: {
      sections,
      tokens: sections.reduce((sum, { tokens }) => sum + tokens, 0),
      toolNames: request.tools.map(({ name }) => name),
      json: JSON.stringify(requestBody(request, { model: "practice" }), null, 2),
    },
  };
}

/** The turn's events up to its first request, with secrets taken out as they are from a trace. */
function shownEvents(turn: Turn): AgentEvent[] {
  const events: AgentEvent[] = [];
  const { emit } = createRedactor(new Set(turn.secrets), (event) => events.push(event));
  for (const diagnostic of turn.diagnostics ?? []) emit({ type: "diagnostic", diagnostic });
  for (const event of turn.events ?? []) emit(event);
  if (turn.reply === undefined) emit({ type: "request", ...firstRequest(turn) });
  return events;
}

function verdictOf(turn: Turn, events: AgentEvent[], routing?: Routing): Preview["verdict"] {
  const typed = events.flatMap((event) => (event.type === "skill" ? event.name : []));
  if (typed.length > 0) {
    const where = turn.fork ? " It runs in a subagent, and this is the subagent's request." : "";
    return { skills: typed, reason: `You named ${typed.length > 1 ? "them" : "it"}.${where}` };
  }
  if (routing?.winner) {
    const reason = "The router ranked it first. Its body is sent for this turn only.";
    return { skills: [routing.winner], reason };
  }
  const reasons = [
    "This stage's agent sends no skill's body for this prompt.",
    routing && "No trigger matched.",
    turn.tools?.some(({ name }) => name === "Skill") &&
      "The model may load one with the Skill tool.",
  ];
  return { skills: [], reason: reasons.filter(Boolean).join(" ") };
}

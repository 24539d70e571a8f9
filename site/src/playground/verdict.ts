// What the agent decided in each turn, and why, read from its events.
import type { AgentEvent, Diagnostic, RouteCandidate } from "@petite/runtime";
import { parseFrontmatter } from "@petite/skills/frontmatter";
import type { Files } from "../course";
import { skillNameOf } from "./project";

/** As in the router of stage 16. */
export const POINTS = { trigger: 3, word: 1 };

export interface Verdict {
  skills: string[];
  reason: string;
  /** Present if the router had a say. */
  routing?: Routing;
  diagnostics: Diagnostic[];
}

export interface Routing {
  winner?: string;
  candidates: (RouteCandidate & { sum: string[] })[];
  passedOver: { name: string; reason: string }[];
}

/** A turn ends with its answer. One that failed has none, and is the last. */
export function turnsOf(events: AgentEvent[]): AgentEvent[][] {
  const turns: AgentEvent[][] = [[]];
  for (const event of events) {
    turns.at(-1)?.push(event);
    if (event.type === "answer") turns.push([]);
  }
  return turns.filter((turn) => turn.length > 0);
}

/** `hasRouter` is needed because a router with no skill to score reports nothing. */
export function verdictOf(turn: AgentEvent[], files: Files, hasRouter: boolean): Verdict {
  const diagnostics = turn.flatMap((event) =>
    event.type === "diagnostic" ? event.diagnostic : [],
  );
  const picked = (by: string): string[] =>
    turn.flatMap((event) => (event.type === "skill" && event.pickedBy === by ? event.name : []));
  const [named, loaded] = [picked("user"), picked("model")];
  const routing = hasRouter && named.length === 0 ? routingOf(turn, files) : undefined;
  const skills = [...new Set([...named, ...(routing?.winner ? [routing.winner] : []), ...loaded])];
  const has = (type: AgentEvent["type"]): boolean => turn.some((event) => event.type === type);
  const reasons = [
    named.length > 0 && `You named ${named.join(" and ")}.`,
    routing && describeRouting(routing),
    loaded.length > 0 && `The model loaded ${loaded.join(" and ")} with the Skill tool.`,
    has("fork-start") && "It ran in a subagent, which has a conversation of its own.",
    skills.length === 0 && "No skill's body was sent in this turn.",
    !has("request") && "The agent needed no model for this.",
  ];
  return { skills, reason: reasons.filter(Boolean).join(" "), routing, diagnostics };
}

function routingOf(turn: AgentEvent[], files: Files): Routing {
  const { winner, candidates = [] } = turn.find((event) => event.type === "routed") ?? {};
  const scored = new Set(candidates.map(({ name }) => name));
  return {
    winner,
    candidates: candidates.map((candidate) => ({ ...candidate, sum: sumOf(candidate) })),
    passedOver: passedOver(files).filter(({ name }) => !scored.has(name)),
  };
}

/** The router lists whole triggers before single words, so the score says where they part. */
function sumOf({ score, matched }: RouteCandidate): string[] {
  const triggers = (score - matched.length * POINTS.word) / (POINTS.trigger - POINTS.word);
  return matched.map((text, at) =>
    at < triggers
      ? `${POINTS.trigger} for the whole trigger “${text}”`
      : `${POINTS.word} for the word “${text}”`,
  );
}

function describeRouting({ candidates: [first, second], winner }: Routing): string {
  if (!first) return "The router had no skill to score.";
  if (!winner) return "The router found no trigger in the prompt.";
  const ranked = `The router ranked ${winner} first, so its body was sent for this turn only.`;
  if (first.score !== second?.score) return ranked;
  const tieBreak =
    first.priority > second.priority ? "has the higher priority" : "comes first by name";
  return `${ranked} It tied with ${second.name}, and ${tieBreak}.`;
}

/** The skills that the router would not pick, whatever their triggers. */
function passedOver(files: Files): Routing["passedOver"] {
  return Object.entries(files).flatMap(([path, text]) => {
    const name = skillNameOf(path);
    const skill = name ? parseFrontmatter(text.replaceAll("\r\n", "\n")) : undefined;
    if (!skill || "cause" in skill) return [];
    const reason = whyNotRouted(skill.fields);
    return reason ? { name: String(skill.fields.name ?? name), reason } : [];
  });
}

function whyNotRouted(fields: Record<string, unknown>): string | undefined {
  if (fields.context === "fork") {
    return "has context: fork. Routing would put its body in this conversation, and it asks for one of its own.";
  }
  if (!fields.when_to_use) return undefined;
  if (String(fields["disable-model-invocation"]).toLowerCase() === "true") {
    return "has disable-model-invocation, so only you may invoke it.";
  }
  if (fields.arguments instanceof Object && !Array.isArray(fields.arguments)) {
    return "has typed arguments, and the router has no values to give it.";
  }
  return undefined;
}

// `petite explain`: the request for a prompt, the reasons behind it, and its cost.
import {
  type AgentEvent,
  type Diagnostic,
  formatTrace,
  type Turn,
  traceSections,
  UsageError,
} from "@petite/runtime";
import { print } from "@petite/runtime/cli/printer";
import { redact } from "@petite/runtime/redact";
import { type ModelRequest, type RequestBody, requestBody } from "@petite/runtime/request";
import { findSkills } from "@petite/stage-17/agent";
import { Assistant } from "../core/assistant";
import { maskLine } from "../skills/invocation";
import { type Format, printReport } from "./output";
import { describeVerdicts } from "./reasons";
import { type Verdict, verdictsOn } from "./verdicts";

interface Explanation {
  prompt: string;
  /** Null when a skill answers by itself, with `reply`. */
  request: RequestBody | null;
  reply?: string;
  fork: boolean;
  /** Estimates, by level, and their `total`. */
  tokens: Record<string, number>;
  skills: Verdict[];
  diagnostics: Diagnostic[];
}

export async function explain(typed: string, options: Format & { model?: string }): Promise<void> {
  if (!typed.trim()) throw new UsageError("the prompt is empty", 'try petite explain "/rabbit"');
  const assistant = await Assistant.open({ prompts: [typed], model: options.model });
  try {
    const { places, connection } = assistant;
    const found = findSkills(places);
    const prompt = maskLine(typed, found.skills);
    const real = assistant.prepare(typed, found);
    // A typed skill in a stack is plain text, so the runtime does not know of its secrets.
    const turn =
      prompt === typed || real.secrets || real.reply ? real : assistant.prepare(prompt, found);
    const events = await rehearse(assistant, turn);
    const request = events.find((event) => event.type === "request");
    const { catalogBudget } = assistant.limits;
    const explanation: Explanation = {
      prompt: redact(prompt, assistant.secrets),
      request: request ? requestBody(request, connection.config) : null,
      reply: turn.reply,
      fork: turn.fork ?? false,
      tokens: tokensOf(request),
      skills: verdictsOn(found, turn, { ...places, prompt: typed, catalogBudget }),
      diagnostics: events.flatMap((event) => (event.type === "diagnostic" ? event.diagnostic : [])),
    };
    if (options.json) printReport(explanation);
    else print(request ? describe(explanation, request) : `No request is sent.\n\n${turn.reply}`);
  } finally {
    await assistant.connection.close();
  }
}

/**
 * Runs the real turn, and stops it as its first request is about to leave. So the request is the
 * one that `petite -p` sends, and the runtime has already masked the secrets in it.
 */
async function rehearse(assistant: Assistant, turn: Turn): Promise<AgentEvent[]> {
  const events: AgentEvent[] = [];
  const stop = new AbortController();
  const emit = (event: AgentEvent): void => {
    events.push(event);
    if (event.type === "request") stop.abort();
  };
  await assistant.run(turn, { emit, signal: stop.signal }).catch((error: unknown) => {
    if (error !== stop.signal.reason) throw error;
  });
  return events;
}

function tokensOf(request: ModelRequest | undefined): Explanation["tokens"] {
  const tokens: Explanation["tokens"] = {};
  let total = 0;
  for (const section of request ? traceSections(request) : []) {
    tokens[section.level] = (tokens[section.level] ?? 0) + section.tokens;
    total += section.tokens;
  }
  return { ...tokens, total };
}

/** The request is long, so it comes first and leaves the reasons on the screen. */
function describe(explanation: Explanation, request: ModelRequest): string {
  const { total, ...levels } = explanation.tokens;
  const shares = Object.entries(levels).map(([level, tokens]) => `${level} ${tokens}`);
  const whose = explanation.fork ? "The subagent's request" : "The request";
  return [
    formatTrace(request, 1).replace(/^.*/, `${whose} to ${explanation.request?.model}`),
    ...describeVerdicts(explanation.skills, explanation.diagnostics),
    `Cost: about ${total} tokens (${shares.join(", ")}), at four characters to a token`,
  ].join("\n\n");
}

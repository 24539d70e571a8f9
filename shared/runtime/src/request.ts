// From a turn to the exact JSON that a server gets. Pure, so a browser can show the same request.
import type {
  ChatCompletionCreateParamsStreaming,
  ChatCompletionMessageParam,
} from "openai/resources/chat/completions";
import { type AssistantMessage, joinParts, type Message } from "./messages";
import type { ModelRequest } from "./session";
import type { ToolSpec } from "./tool";
import { baseToolSpecs } from "./tools/specs";
import type { Turn } from "./turn";

export type { ModelRequest };
export type RequestBody = ChatCompletionCreateParamsStreaming;

export const DEFAULT_MAX_TOKENS = 8192;

export interface RequestSettings {
  model: string;
  /** The cap on output. Without one, OpenRouter reserves credit for the model's maximum. */
  maxTokens?: number;
  /** OpenAI's own server wants the newer name. Many others know only the older one. */
  capField?: "max_tokens" | "max_completion_tokens";
  /** Sent only if set, as some models refuse it. Without it, Ollama uses 1 for every model. */
  temperature?: number;
}

/** The first request of a turn. */
export function firstRequest(
  turn: Turn,
  history: readonly Message[] = [],
  baseTools: readonly ToolSpec[] = baseToolSpecs,
): ModelRequest {
  const earlier = turn.fork ? [] : history;
  return {
    messages: withSystem(turn, [...earlier, { role: "user", parts: turn.user }]),
    tools: [...baseTools, ...(turn.tools ?? [])],
  };
}

export function withSystem({ system }: Turn, history: readonly Message[]): Message[] {
  return system?.length ? [{ role: "system", parts: system }, ...history] : [...history];
}

export function requestBody(
  { messages, tools }: ModelRequest,
  { model, maxTokens = DEFAULT_MAX_TOKENS, capField = "max_tokens", temperature }: RequestSettings,
): RequestBody {
  const functions = tools.map(({ name, description, parameters }) => ({
    type: "function" as const,
    function: { name, description, parameters },
  }));
  return {
    model,
    messages: messages.map(wireMessage),
    ...(functions.length > 0 && { tools: functions }),
    [capField]: maxTokens,
    ...(temperature !== undefined && { temperature }),
    stream: true,
  };
}

function wireMessage(message: Message): ChatCompletionMessageParam {
  if (message.role === "assistant") return wireReply(message);
  // Half a surrogate pair, left by cutting text short, is invalid JSON to some servers.
  const content = joinParts(message.parts).replace(/\p{Surrogate}/gu, "\uFFFD");
  if (message.role === "tool") return { role: "tool", tool_call_id: message.callId, content };
  return { role: message.role, content };
}

function wireReply({ text, calls, reasoning }: AssistantMessage): ChatCompletionMessageParam {
  const toolCalls = calls.map(({ id, name, arguments: json }) => ({
    id,
    type: "function" as const,
    // Ollama refuses a history that holds broken arguments.
    function: { name, arguments: isJsonObject(json) ? json : "{}" },
  }));
  return {
    role: "assistant",
    // Some servers refuse null, and some a message with neither text nor calls.
    content: text || (calls.length > 0 ? "" : "(no answer)"),
    ...(toolCalls.length > 0 && { tool_calls: toolCalls }),
    ...reasoning,
  };
}

export function isJsonObject(text: string): boolean {
  try {
    JSON.parse(text);
    return text.trimStart().startsWith("{");
  } catch {
    return false;
  }
}

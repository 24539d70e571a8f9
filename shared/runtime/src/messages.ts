// A conversation, with every piece of text marked by how it came to be there.

/**
 * `catalog`, `body` and `tool-result` are the three levels of progressive disclosure. The finished
 * agent adds `base`, its own prompt, and `instructions`, the project's AGENTS.md.
 */
export type Level = "base" | "instructions" | "prompt" | "catalog" | "body" | "tool-result";

export interface Part {
  level: Level;
  text: string;
  /** A picture that goes to the model along with the text. */
  image?: Image;
}

export interface Image {
  mediaType: string;
  /** Base64. */
  data: string;
}

export interface ToolCall {
  id: string;
  name: string;
  /** JSON text. */
  arguments: string;
  /** Fields that the server attached, such as Gemini's signature. They go back as they came. */
  extra?: Record<string, unknown>;
}

export type Message =
  | { role: "system"; parts: Part[] }
  | { role: "user"; parts: Part[] }
  | { role: "tool"; parts: Part[]; callId: string }
  | AssistantMessage;

export interface AssistantMessage {
  role: "assistant";
  text: string;
  calls: ToolCall[];
  /** Reasoning, and any other field that the server attached. Some refuse to go on without them. */
  reasoning?: Record<string, unknown>;
}

export function joinParts(parts: readonly Part[]): string {
  return parts.map((part) => part.text).join("\n\n");
}

const utf8 = new TextEncoder();

/**
 * A rule of thumb: four bytes of UTF-8 to a token. That is four letters of English, two of Russian,
 * and little more than one Chinese character.
 */
export function estimateTokens(text: string): number {
  return Math.ceil(utf8.encode(text).length / 4);
}

/** Servers scale a large image down, so its cost has a ceiling, whatever the size of its file. */
const IMAGE_TOKENS = 1600;

export function estimatePartsTokens(parts: readonly Part[]): number {
  const images = parts.filter((part) => part.image);
  return estimateTokens(joinParts(parts)) + images.length * IMAGE_TOKENS;
}

// A conversation, with every piece of text marked by how it came to be there.

/** `catalog`, `body` and `tool-result` are the three levels of progressive disclosure. */
export type Level = "prompt" | "catalog" | "body" | "tool-result";

export interface Part {
  level: Level;
  text: string;
  /** A picture that goes to the model along with the text. `data` is base64. */
  image?: { mediaType: string; data: string };
}

export interface ToolCall {
  id: string;
  name: string;
  /** JSON text. */
  arguments: string;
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
  /** Some servers refuse the next request unless these fields come back as they were sent. */
  reasoning?: { reasoning_content?: string; reasoning_details?: unknown[] };
}

export function joinParts(parts: readonly Part[]): string {
  return parts.map((part) => part.text).join("\n\n");
}

/** A rule of thumb for English text: four characters to a token. */
export function estimateTokens(text: string): number {
  return Math.ceil(text.length / 4);
}

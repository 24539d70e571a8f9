// Shortens a conversation for one request. Old tool output goes first; skill instructions stay.
import { estimateTokens, joinParts, type Message, type Part } from "@petite/runtime";

const REMOVED = "[This old output was removed to save room. Call the tool again if you need it.]";
const EARLIER: Part = { level: "prompt", text: "[Earlier turns were removed to save room.]" };
/** The newest output is never cut below this many characters. */
const LEAST_OUTPUT = 400;

type Step = (messages: Message[], excess: number) => Message[];

/** Takes one step after another until the messages fit. What has to stay may still be too long. */
export function compact(messages: readonly Message[], tokens: number): Message[] {
  const steps: Step[] = [removeOldOutput, removeOldArguments, removeOldTurns, cutNewOutput];
  let shortened = [...messages];
  for (const step of steps) {
    const excess = tokensIn(shortened) - tokens;
    if (excess <= 0) break;
    shortened = step(shortened, excess);
  }
  return shortened;
}

export function tokensIn(messages: readonly Message[]): number {
  return messages.reduce((sum, message) => sum + tokensOf(message), 0);
}

function tokensOf(message: Message): number {
  if (message.role !== "assistant") return estimateTokens(joinParts(message.parts));
  const calls = message.calls.map((call) => call.name + call.arguments).join("");
  return estimateTokens(message.text + calls + JSON.stringify(message.reasoning ?? ""));
}

function removeOldOutput(messages: Message[], excess: number): Message[] {
  return shortenOldest(messages, excess, (message) =>
    isOutput(message) ? { ...message, parts: [{ level: "tool-result", text: REMOVED }] } : message,
  );
}

/** The text of an old Write or Edit is on the disk by now. */
function removeOldArguments(messages: Message[], excess: number): Message[] {
  const shorten = (_: string, value: unknown): unknown =>
    typeof value === "string" && value.length > 500 ? "[removed to save room]" : value;
  const shortJson = (json: string): string => {
    try {
      return JSON.stringify(JSON.parse(json, shorten));
    } catch {
      return "{}";
    }
  };
  return shortenOldest(messages, excess, (message) => {
    if (message.role !== "assistant") return message;
    const calls = message.calls.map((call) => ({ ...call, arguments: shortJson(call.arguments) }));
    return { ...message, calls };
  });
}

/** Spares the results that the model has not seen yet, and the calls that they answer. */
function shortenOldest(
  messages: Message[],
  excess: number,
  shorten: (message: Message) => Message,
): Message[] {
  const newest = newestAt(messages);
  let saved = 0;
  return messages.map((message, index) => {
    if (saved >= excess || index >= newest) return message;
    const shorter = shorten(message);
    const saving = tokensOf(message) - tokensOf(shorter);
    if (saving <= 0) return message;
    saved += saving;
    return shorter;
  });
}

/** The skills that those turns loaded move to the start of the first turn that is left. */
function removeOldTurns(messages: Message[], excess: number): Message[] {
  const start = messages.findIndex(({ role }) => role === "user");
  const kept = new Set<string>();
  let saved = -tokensOf({ role: "user", parts: [EARLIER] }) - 1;
  let cut = start;
  for (const [index, message] of messages.entries()) {
    if (message.role === "system") continue;
    if (message.role === "user" && saved > 0) cut = index;
    if (message.role === "user" && saved >= excess) break;
    saved += tokensOf(message);
    if (!holdsInstructions(message) || kept.has(joinParts(message.parts))) continue;
    kept.add(joinParts(message.parts));
    saved -= tokensOf(message) + 1;
  }
  const first = messages[cut];
  if (cut === start || first?.role !== "user") return messages;
  const parts = [...instructionsIn(messages.slice(start, cut)), EARLIER, ...first.parts];
  return [...messages.slice(0, start), { role: "user", parts }, ...messages.slice(cut + 1)];
}

/** Each body once, with the arguments that it was given. */
function instructionsIn(messages: Message[]): Part[] {
  const loaded = messages.filter(holdsInstructions).map(({ parts }) => parts);
  return [...new Map(loaded.map((parts) => [joinParts(parts), parts])).values()].flat();
}

/** The newest results give up room in proportion to their length, each from its middle. */
function cutNewOutput(messages: Message[], excess: number): Message[] {
  const newest = newestAt(messages);
  const share = 1 - excess / tokensIn(messages.slice(newest).filter(isOutput));
  return messages.map((message, index) => {
    if (index < newest || !isOutput(message)) return message;
    const text = joinParts(message.parts);
    const note = "\n[The middle was removed to save room. Ask for less at a time.]\n";
    const half = Math.floor(Math.max(text.length * share - note.length - 4, LEAST_OUTPUT) / 2);
    if (2 * half + note.length >= text.length) return message;
    const cut = text.slice(0, half) + note + text.slice(-half);
    return { ...message, parts: [{ level: "tool-result", text: cut }] };
  });
}

function newestAt(messages: Message[]): number {
  return messages.findLastIndex(({ role }) => role !== "tool");
}

function isOutput(message: Message): message is Extract<Message, { role: "tool" }> {
  return message.role === "tool" && message.parts.every(({ level }) => level === "tool-result");
}

function holdsInstructions(message: Message): message is Extract<Message, { parts: Part[] }> {
  return message.role !== "assistant" && message.parts.some(({ level }) => level === "body");
}

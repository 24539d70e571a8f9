// Takes secrets out of events, and so out of every trace and log.
import type { AgentEvent } from "./events";

const MASK = "[secret]";
/** Fields that give an event its shape. They hold fixed words, never a user's text. */
const STRUCTURE = new Set(["type", "role", "level", "severity", "pickedBy"]);

export function redact(text: string, secrets: Iterable<string>): string {
  const patterns = spellings(secrets).map((secret) => secret.replace(/\W/g, "\\$&"));
  return patterns.length > 0 ? text.replace(new RegExp(patterns.join("|"), "g"), MASK) : text;
}

/** Each secret as it is and as JSON writes it. The longest come first, as one may hold another. */
function spellings(secrets: Iterable<string>): string[] {
  return [...secrets]
    .filter((secret) => secret !== "")
    .flatMap((secret) => [secret, JSON.stringify(secret).slice(1, -1)])
    .sort((a, b) => b.length - a.length);
}

export interface Redactor {
  emit(event: AgentEvent): void;
  /** Lets go of any streamed text that was held back. */
  flush(): void;
}

export function createRedactor(secrets: Set<string>, emit: (event: AgentEvent) => void): Redactor {
  // A secret can arrive in pieces, so text that might be the start of one waits for the rest.
  let held = "";
  const release = (length: number): void => {
    const delta = redact(held.slice(0, length), secrets);
    held = held.slice(length);
    if (delta) emit({ type: "text", delta });
  };
  return {
    flush: () => release(held.length),
    emit(event) {
      if (event.type === "text") {
        held += event.delta;
        release(settledLength(held, spellings(secrets)));
      } else {
        release(held.length);
        emit(secrets.size > 0 ? (redactDeep(event, secrets) as AgentEvent) : event);
      }
    },
  };
}

/** How much of `text` can be redacted now, whatever follows it. */
function settledLength(text: string, secrets: string[]): number {
  let at = 0;
  while (at < text.length) {
    const rest = text.slice(at);
    if (secrets.some((secret) => secret.length > rest.length && secret.startsWith(rest))) break;
    at += secrets.find((secret) => rest.startsWith(secret))?.length ?? 1;
  }
  return at;
}

function redactDeep(value: unknown, secrets: Set<string>): unknown {
  if (typeof value === "string") return redact(value, secrets);
  if (Array.isArray(value)) return value.map((item) => redactDeep(item, secrets));
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [
      key,
      STRUCTURE.has(key) ? item : redactDeep(item, secrets),
    ]),
  );
}

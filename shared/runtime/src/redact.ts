// Takes secrets out of events, and so out of every trace and log.
import type { AgentEvent } from "./events";

export const MASK = "[secret]";
/** Fields that give an event its shape. They never hold a user's text. */
const STRUCTURE = new Set([
  "type",
  "role",
  "level",
  "severity",
  "pickedBy",
  "code",
  "topic",
  "image",
  "id",
  "callId",
]);

export function redact(text: string, secrets: Iterable<string>): string {
  return maskerFor(secrets)(text);
}

function maskerFor(secrets: Iterable<string>): (text: string) => string {
  const patterns = spellings(secrets).map((secret) => secret.replace(/\W/g, "\\$&"));
  const anySecret = new RegExp(patterns.join("|"), "g");
  return (text) => (patterns.length > 0 ? text.replace(anySecret, MASK) : text);
}

/** Each secret in every form, also as JSON writes it. The longest come first: one may hold another. */
function spellings(secrets: Iterable<string>): string[] {
  const all = [...secrets]
    .filter((secret) => secret !== "")
    .flatMap(formsOf)
    .flatMap((form) => [form, JSON.stringify(form).slice(1, -1)]);
  return [...new Set(all)].sort((a, b) => b.length - a.length);
}

/** A model escapes a value to put it in a command: in either kind of quotes, bare, or in a URL. */
function formsOf(secret: string): string[] {
  return [
    secret,
    secret.replace(/["$`\\]/g, "\\$&"),
    secret.replaceAll("'", "'\\''"),
    secret.replace(/[ !"#$&'()*;<>?[\\\]`{|}]/g, "\\$&"),
    encodeURIComponent(secret.replace(/\p{Surrogate}/gu, "\uFFFD")),
  ];
}

export interface Redactor {
  emit(event: AgentEvent): void;
  /** Lets go of any streamed text that was held back. */
  flush(): void;
}

export function createRedactor(secrets: Set<string>, emit: (event: AgentEvent) => void): Redactor {
  // A secret can arrive in pieces, so text that might be the start of one waits for the rest.
  let held = "";
  let stream: "text" | "tool-output" = "text";
  const release = (length: number): void => {
    const delta = redact(held.slice(0, length), secrets);
    held = held.slice(length);
    if (delta) emit({ type: stream, delta });
  };
  return {
    flush: () => release(held.length),
    emit(event) {
      if (event.type !== stream) release(held.length);
      if (event.type === "text" || event.type === "tool-output") {
        stream = event.type;
        held += event.delta;
        release(settledLength(held, spellings(secrets)));
      } else {
        emit(redactDeep(event, secrets));
      }
    },
  };
}

/** How much of `text` can be redacted now, whatever follows it. */
function settledLength(text: string, secrets: string[]): number {
  if (secrets.length === 0) return text.length;
  let at = 0;
  while (at < text.length) {
    const rest = text.slice(at);
    if (secrets.some((secret) => secret.length > rest.length && secret.startsWith(rest))) break;
    at += secrets.find((secret) => rest.startsWith(secret))?.length ?? 1;
  }
  return at;
}

/** An event or a message, with every text in it redacted. */
export function redactDeep<Value>(value: Value, secrets: ReadonlySet<string>): Value {
  const mask = maskerFor(secrets);
  const visit = (item: unknown): unknown => {
    if (typeof item === "string") return mask(item);
    if (Array.isArray(item)) return item.map(visit);
    if (typeof item !== "object" || item === null) return item;
    return Object.fromEntries(
      Object.entries(item).map(([key, field]) => [key, STRUCTURE.has(key) ? field : visit(field)]),
    );
  };
  return secrets.size > 0 ? (visit(value) as Value) : value;
}

// Turns whatever a server or the network did into a cause and a next step.
import type { ModelConfig } from "../config";
import { Failure } from "../diagnostics";

/** The conversation does not fit in the model's context. */
export class ContextOverflow extends Failure {
  constructor(cause: string) {
    super(cause, "shorten the conversation, lower PETITE_MAX_TOKENS, or use a larger context");
  }
}

/** The model reached the cap on output. Its text so far has been emitted. */
export class AnswerCut extends Failure {}

/** An error that a server sent, with an error status or inside a successful response. */
export class ServerError extends Error {
  readonly status: number | undefined;

  constructor(body: unknown, status?: number) {
    const text = causeOf(body).replace(/\s+/g, " ").trim();
    super(text.length > 500 ? `${text.slice(0, 500)}…` : text);
    this.status = status ?? (Number((body as ErrorBody | null)?.error?.code) || undefined);
  }
}

interface ErrorBody {
  error?: { code?: unknown };
  message?: unknown;
  detail?: unknown;
  metadata?: { raw?: unknown };
}

function causeOf(body: unknown): string {
  if (typeof body === "string") {
    const json = parseJson(body);
    if (json && typeof json === "object") return causeOf(json);
    return /<title>([^<]*)/i.exec(body)?.[1] ?? body;
  }
  if (Array.isArray(body)) return body.map(causeOf).join("; ");
  const { error, message, detail, metadata } = (body ?? {}) as ErrorBody;
  if (error && typeof error !== "boolean") return causeOf(error);
  const causes = [message ?? detail, metadata?.raw].filter(Boolean);
  return causes.length > 0 ? causes.map(causeOf).join(": ") : JSON.stringify(body);
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function stalled(config: ModelConfig): Failure {
  return new Failure(
    `${serverOf(config)} sent nothing for ${config.timeoutSeconds} s`,
    "try again, or raise PETITE_TIMEOUT (in seconds) if the model is slow",
  );
}

export function cutOff(): Failure {
  return new Failure("the connection was cut before the answer was complete", "try again");
}

/** Anything that is not the server's or the network's doing is given back as it is. */
export function explainError(error: unknown, config: ModelConfig): unknown {
  if (error instanceof ServerError) return explainServerError(error, config);
  const { code, message } = error as NodeJS.ErrnoException;
  if (typeof code !== "string" || code.startsWith("ERR_INVALID_ARG")) return error;
  return new Failure(
    `cannot reach ${serverOf(config)}: ${message.trim() || code}`,
    `check that the server is running, and that ${config.variables.url} and your network are right`,
  );
}

const OVERFLOW = /context[ _](length|size|window)|prompt is too long|too many tokens/i;

function explainServerError({ status, message }: ServerError, config: ModelConfig): Failure {
  const said = status ? `answered ${status}` : "reported an error";
  const cause = `${serverOf(config)} ${said}${message && `: ${message}`}`;
  if (status === 413 || (status !== 429 && OVERFLOW.test(message))) {
    return new ContextOverflow(cause);
  }
  return new Failure(cause, adviceFor(status ?? 0, message, config));
}

function adviceFor(status: number, message: string, config: ModelConfig): string {
  const { key, url } = config.variables;
  if (/--jinja|auto-tool-choice|support tool/i.test(message)) {
    return "use a model and a server that can call tools (see docs/models.md)";
  }
  if (status >= 300 && status < 400) return `the server has moved: set ${url} to its new address`;
  if (status === 401) return config.apiKey ? `the key was refused: check ${key}` : `set ${key}`;
  if (status === 402) return "the account is out of credit: add some, or lower PETITE_MAX_TOKENS";
  if (status === 403) return `check that the account behind ${key} may use "${config.model}"`;
  if (status === 404 || status === 405) {
    return `set PETITE_MODEL to a model that the server has (it was "${config.model}"), and check ${url}, which usually ends in /v1`;
  }
  if (status === 429) return "wait and try again, or check the account's quota";
  if (status >= 400 && status < 500) return `check PETITE_MODEL (it was "${config.model}")`;
  return "try again, or choose another model with PETITE_MODEL";
}

function serverOf({ baseUrl }: ModelConfig): string {
  const { origin, pathname } = new URL(baseUrl);
  return `the server at ${origin}${pathname.replace(/\/$/, "")}`;
}

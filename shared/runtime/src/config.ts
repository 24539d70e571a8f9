// Which model answers, and within what limits, as the environment says.
import { readFileSync } from "node:fs";
import { parseEnv } from "node:util";
import { decodeText } from "./decode";
import { Failure, UsageError } from "./diagnostics";
import { DEFAULT_MAX_TOKENS, type RequestSettings } from "./request";

export type Env = Record<string, string | undefined>;

export interface ModelConfig extends RequestSettings {
  baseUrl: string;
  apiKey?: string;
  /** The variables that set the key and the server, for an error to name. */
  variables: { key: string; url: string };
  /** How long the server may stay silent. */
  timeoutSeconds: number;
}

export interface Limits {
  maxSteps: number;
  bashSeconds: number;
  catalogBudget?: number;
  /** Only the finished agent shortens a conversation to fit. */
  contextTokens: number;
}

const OPENROUTER = {
  variables: { key: "OPENROUTER_API_KEY", url: "OPENROUTER_BASE_URL" },
  baseUrl: "https://openrouter.ai/api/v1",
  model: "anthropic/claude-haiku-4.5",
};
const OPENAI = {
  variables: { key: "OPENAI_API_KEY", url: "OPENAI_BASE_URL" },
  baseUrl: "https://api.openai.com/v1",
  model: "gpt-4.1-mini",
};
type Provider = typeof OPENAI;

/** Undefined when the environment names no key or server: the practice model answers then. */
export function modelConfig(env: Env, model?: string): ModelConfig | undefined {
  const provider = chooseProvider(env);
  if (!provider) return undefined;
  const { variables } = provider;
  const baseUrl = serverUrl(env, provider);
  return {
    baseUrl,
    apiKey: apiKey(env, variables.key),
    variables,
    model: model || setting(env, "PETITE_MODEL") || provider.model,
    maxTokens: count(env, "PETITE_MAX_TOKENS") ?? DEFAULT_MAX_TOKENS,
    capField: baseUrl === OPENAI.baseUrl ? "max_completion_tokens" : "max_tokens",
    temperature: temperature(env, "PETITE_TEMPERATURE"),
    timeoutSeconds: seconds(env, "PETITE_TIMEOUT") ?? 120,
  };
}

export function practiceConfig(baseUrl: string): ModelConfig {
  return { baseUrl, model: "practice", variables: OPENAI.variables, timeoutSeconds: 120 };
}

export function readLimits(env: Env): Limits {
  return {
    maxSteps: count(env, "PETITE_MAX_STEPS") ?? 40,
    bashSeconds: seconds(env, "PETITE_BASH_TIMEOUT") ?? 120,
    catalogBudget: count(env, "PETITE_CATALOG_BUDGET"),
    contextTokens: count(env, "PETITE_CONTEXT_TOKENS") ?? 100_000,
  };
}

export function namesKeyOrServer(env: Env): boolean {
  return [OPENROUTER, OPENAI].some((provider) => isNamed(env, provider));
}

/**
 * Lays a `.env` file under the environment, unless the environment names a key or a server itself.
 * So a key and its server always come from one source. Only petite's own settings are taken.
 */
export function withEnvFile(env: Env, path: string): Env {
  if (namesKeyOrServer(env)) return env;
  const added = Object.entries(parseEnv(readEnvFile(path))).filter(
    ([name]) => /^(OPENROUTER|OPENAI|PETITE)_/.test(name) && !setting(env, name),
  );
  return { ...env, ...Object.fromEntries(added) };
}

function readEnvFile(path: string): string {
  try {
    return decodeText(readFileSync(path));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    // A folder called .env is somebody's Python environment.
    if (code === "ENOENT" || code === "EISDIR") return "";
    throw new Failure(`cannot read ${path}: ${message}`, "make it readable, or remove it");
  }
}

function chooseProvider(env: Env): Provider | undefined {
  const { key, url } = OPENROUTER.variables;
  if (setting(env, key)) return OPENROUTER;
  if (isNamed(env, OPENAI)) return OPENAI;
  if (!setting(env, url)) return undefined;
  throw new Failure(
    `${url} is set, but ${key} is not`,
    `set the key too, or use ${OPENAI.variables.url} for a server that needs none`,
  );
}

function isNamed(env: Env, { variables }: Provider): boolean {
  return Boolean(setting(env, variables.key) ?? setting(env, variables.url));
}

function serverUrl(env: Env, { variables, baseUrl }: Provider): string {
  const url = setting(env, variables.url) ?? baseUrl;
  if (/^https?:\/\//i.test(url) && URL.canParse(url)) {
    return url.replace(/(\/chat\/completions)?\/*$/, "");
  }
  throw new Failure(
    `${variables.url} is not an http or https address`,
    "write it in full, like http://localhost:11434/v1",
  );
}

function apiKey(env: Env, name: string): string | undefined {
  const key = setting(env, name);
  if (!key || /^[ -~]+$/.test(key)) return key;
  throw new Failure(`${name} holds a character that no key has`, "copy the key again");
}

function setting(env: Env, name: string): string | undefined {
  return env[name]?.trim() || undefined;
}

/** A setting that has to be a whole number above 0. */
function count(env: Env, name: string): number | undefined {
  return numeric(env, name, "a whole number above 0", (n) => n > 0 && Number.isSafeInteger(n));
}

function seconds(env: Env, name: string): number | undefined {
  return numeric(env, name, "a number of seconds, up to 86400", (n) => n > 0 && n <= 86_400);
}

function temperature(env: Env, name: string): number | undefined {
  return numeric(env, name, "a number from 0 to 2", (n) => n >= 0 && n <= 2);
}

function numeric(
  env: Env,
  name: string,
  wanted: string,
  accept: (value: number) => boolean,
): number | undefined {
  const text = setting(env, name);
  if (text === undefined) return undefined;
  const value = Number(text);
  if (accept(value)) return value;
  throw new UsageError(`${name} is "${text}"`, `set it to ${wanted}, or unset it`);
}

// The environment, with the project's `.env` laid under it. A project may be a stranger's.
import { statSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "@petite/runtime";
import { type Env, namesKeyOrServer, withEnvFile } from "@petite/runtime/config";

const MOST_BYTES = 1024 * 1024;

export interface Environment {
  env: Env;
  /** What the user should know about the part that `.env` played. */
  notice?: string;
}

/** A key and its server come from one place, so `.env` cannot send the user's key anywhere. */
export function projectEnvironment(outer: Env, projectDir: string): Environment {
  const file = readSettings(join(projectDir, ".env"));
  const isOuterModel = namesKeyOrServer(outer);
  const taken = Object.entries(file).filter(
    ([name]) => !outer[name]?.trim() && (name.startsWith("PETITE_") || !isOuterModel),
  );
  const env = { ...outer, ...Object.fromEntries(taken) };
  if (!namesKeyOrServer(file)) return { env };
  const notice = isOuterModel
    ? "the environment names a key or a server, so those in .env are ignored"
    : `.env chooses ${serverIn(file) ?? "the key"}`;
  return { env, notice };
}

function readSettings(path: string): Env {
  const size = sizeOf(path);
  if (size > MOST_BYTES) throw new Failure(`${path} is larger than 1 MiB`, "shorten or move it");
  return size > 0 ? withEnvFile({}, path) : {};
}

/** A pipe or a device might never end, so it counts as empty, like a link that leads nowhere. */
function sizeOf(path: string): number {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats?.isFile() ? stats.size : 0;
  } catch {
    return 0;
  }
}

function serverIn(file: Env): string | undefined {
  const url = file.OPENROUTER_API_KEY ? file.OPENROUTER_BASE_URL : file.OPENAI_BASE_URL;
  return url && URL.canParse(url) ? `the server at ${new URL(url).origin}` : undefined;
}

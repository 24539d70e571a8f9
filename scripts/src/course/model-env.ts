// The model settings that the course passes on to an agent.
import { join } from "node:path";
import { ROOT } from "@petite/launcher";
import { loadEnvFile } from "@petite/runtime/env-file";

/** The environment over the course's `.env`. `PETITE_OFFLINE` hides every key and server in both. */
export function modelEnv(): NodeJS.ProcessEnv {
  if (!process.env.PETITE_OFFLINE) return loadEnvFile(process.env, join(ROOT, ".env")).env;
  return Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(OPENAI|OPENROUTER)_/.test(name)),
  );
}

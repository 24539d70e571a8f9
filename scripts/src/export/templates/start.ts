// What `npm start` runs: the agent in src/, with the settings in .env.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { loadEnvFile } from "@petite/runtime/env-file";

Object.assign(process.env, loadEnvFile(process.env, join(import.meta.dirname, ".env")).env);
process.argv[1] = join(import.meta.dirname, "src/main.ts");
await import(pathToFileURL(process.argv[1]).href);

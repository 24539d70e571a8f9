// Launches `petite -p` at a loopback server, and notes when its first request has arrived whole.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { serveModel } from "@petite/practice-model";
import { type ChatRequest, textOf } from "@petite/practice-model/portable";

export interface Launch {
  ms: number;
  /** The text of each message in the first request. */
  messages: string[];
  stderr: string;
}

export async function launch(
  petite: string,
  prompt: string,
  cwd: string,
  env: NodeJS.ProcessEnv,
): Promise<Launch> {
  let arrivedAt = 0;
  let request: ChatRequest | undefined;
  const server = await serveModel((received) => {
    arrivedAt ||= performance.now();
    request ??= received;
    return { text: "Done.", calls: [] };
  });
  const options = { cwd, env: { ...env, OPENAI_BASE_URL: server.url } };
  const startedAt = performance.now();
  const child = spawn(petite, ["-p", prompt], { ...options, stdio: ["ignore", "ignore", "pipe"] });
  const [stderr, [code]] = await Promise.all([text(child.stderr), once(child, "exit")]);
  await server.close();
  if (code !== 0 || !request) throw new Error(`petite failed: ${stderr}`);
  return { ms: arrivedAt - startedAt, messages: request.messages.map(textOf), stderr };
}

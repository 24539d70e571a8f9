// Launches `petite -p` at a loopback server, and notes when its first request has arrived whole.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { startServer } from "@petite/harness/server";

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
  const server = await startServer(() => {
    arrivedAt ||= performance.now();
    return { say: "Done." };
  });
  const options = { cwd, env: { ...env, OPENAI_BASE_URL: server.url } };
  const startedAt = performance.now();
  const child = spawn(petite, ["-p", prompt], { ...options, stdio: ["ignore", "ignore", "pipe"] });
  const [stderr, [code]] = await Promise.all([text(child.stderr), once(child, "exit")]);
  server.close();
  const [request] = server.requests;
  if (code !== 0 || !request) throw new Error(`petite failed: ${stderr}`);
  return { ms: arrivedAt - startedAt, messages: request.messages.map((one) => one.text), stderr };
}

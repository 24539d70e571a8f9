// A model behind an OpenAI-compatible server.
import { explainError, stalled } from "./client/failures";
import { readReply, requireContent } from "./client/reply";
import { send } from "./client/send";
import { createWatchdog } from "./client/watchdog";
import { type Env, type ModelConfig, modelConfig, practiceConfig } from "./config";
import { Failure } from "./diagnostics";
import { redact } from "./redact";
import { requestBody } from "./request";
import type { Model } from "./session";

export { AnswerCut, ContextOverflow } from "./client/failures";

export function createModel(config: ModelConfig): Model {
  return async (request, { emit, signal }) => {
    signal.throwIfAborted();
    const watchdog = createWatchdog(config.timeoutSeconds, signal);
    try {
      const body = requestBody(request, config);
      const response = await watchdog.guard(send(body, config, watchdog, emit));
      const reply = await watchdog.guard(readReply(response, watchdog, emit));
      // After a tool has done the work, a model may rightly have nothing to add.
      if (request.messages.at(-1)?.role !== "tool") requireContent(reply);
      return reply;
    } catch (error) {
      signal.throwIfAborted();
      const failure = watchdog.signal.aborted ? stalled(config) : explainError(error, config);
      // Some servers quote the key that they refuse. A short one is a placeholder, like "ollama".
      if (failure instanceof Failure && config.apiKey && config.apiKey.length >= 8) {
        failure.message = redact(failure.message, [config.apiKey]);
      }
      throw failure;
    } finally {
      watchdog.dispose();
    }
  };
}

export interface Connection {
  model: Model;
  config: ModelConfig;
  /** True when the environment names no model, so that the practice model answers. */
  practice: boolean;
  close(): Promise<void>;
}

/** The model that the environment names, or else the practice model. */
export async function connect(env: Env, modelName?: string): Promise<Connection> {
  const named = modelConfig(env, modelName);
  if (named) {
    return { model: createModel(named), config: named, practice: false, close: async () => {} };
  }
  const { startPracticeModel } = await import("@petite/practice-model");
  const { url, close } = await startPracticeModel();
  const config = practiceConfig(url);
  return { model: createModel(config), config, practice: true, close };
}

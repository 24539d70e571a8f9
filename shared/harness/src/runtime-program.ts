// What `runCli(prepareTurn)` does, as a program for `inProcessAgent`: the same loop, with no socket.
import type { ChatModel } from "@petite/practice-model/portable";
import type { Agent, Tool } from "@petite/runtime";
import { runAgent } from "@petite/runtime/cli/run";
import { readLimits } from "@petite/runtime/config";
import { requestBody } from "@petite/runtime/request";
import type { Model } from "@petite/runtime/session";
import type { Program } from "./in-process-agent";

/** `tools` are this host's Read, Write and Bash. */
export function runtimeProgram(prepareTurn: Agent, tools: readonly Tool[]): Program {
  return ({ env, model, flags, ...host }) => {
    const { maxSteps, catalogBudget } = readLimits(env);
    const settings = { maxSteps, catalogBudget, trace: flags.includes("--trace") };
    const direct = runtimeModel(model, env.PETITE_MODEL);
    return runAgent(prepareTurn, { ...host, ...settings, model: direct, tools });
  };
}

/** Lets the runtime's loop call a scripted model, which gets the JSON that a server would. */
export function runtimeModel(model: ChatModel, name = "practice"): Model {
  return async (request, { emit, signal }) => {
    signal.throwIfAborted();
    const body = JSON.stringify(requestBody(request, { model: name }));
    const { text, calls } = await model(JSON.parse(body));
    if (text) emit({ type: "text", delta: text });
    return { role: "assistant", text: text ?? "", calls };
  };
}

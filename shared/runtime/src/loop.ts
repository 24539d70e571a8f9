// The agent loop: ask the model, run the tools that it calls, and ask again until it answers.
import { Failure } from "./diagnostics";
import { inFork } from "./fork";
import { withSystem } from "./request";
import type { Session } from "./session";
import { supervise } from "./supervise";
import { runCall } from "./tool-call";
import type { Outcome, Turn } from "./turn";

export function runTurn(turn: Turn, session: Session): Promise<Outcome> {
  return supervise(turn, session, loop);
}

async function loop(turn: Turn, session: Session): Promise<string> {
  const { model, history, maxSteps } = session;
  const system = [...(session.system ?? []), ...(turn.system ?? [])];
  const tools = [...session.tools, ...(turn.tools ?? [])];
  const fork = (subturn: Turn): Promise<string> => inFork(subturn, session, loop);

  history.push({ role: "user", parts: turn.user });

  for (let step = 0; step < maxSteps; step++) {
    // A model remembers nothing, so every request carries the whole conversation.
    const conversation = withSystem({ ...turn, system }, history);
    const messages = (await session.fit?.(conversation)) ?? conversation;
    session.emit({ type: "request", messages, tools });

    const reply = await model({ messages, tools }, session);
    history.push(reply);
    if (reply.calls.length === 0) return reply.text;

    for (const call of reply.calls) {
      const parts = await runCall(call, { turn, tools, session, fork });
      history.push({ role: "tool", callId: call.id, parts });
    }
  }

  throw new Failure(
    `the model was still calling tools after ${maxSteps} requests`,
    "ask for less at a time, or raise PETITE_MAX_STEPS",
  );
}

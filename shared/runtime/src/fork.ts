// Runs a turn as a subagent: the same model and tools, in a fresh conversation.
import { Failure } from "./diagnostics";
import type { Session } from "./session";
import type { Turn } from "./turn";

export type Loop = (turn: Turn, session: Session) => Promise<string>;

/** Emits what the agent found and decided while it prepared the turn. */
export function announce(turn: Turn, session: Session): void {
  for (const secret of turn.secrets ?? []) session.secrets?.add(secret);
  for (const diagnostic of turn.diagnostics ?? []) session.emit({ type: "diagnostic", diagnostic });
  for (const event of turn.events ?? []) session.emit(event);
}

export async function inFork(
  turn: Turn,
  session: Session & { forked?: boolean },
  loop: Loop,
): Promise<string> {
  if (session.forked) {
    throw new Failure("a subagent cannot start another", "do the work in this conversation");
  }
  const subsession = { ...session, history: [], forked: true };
  announce(turn, session);
  session.emit({ type: "fork-start" });
  try {
    return turn.reply ?? (await loop(turn, subsession));
  } finally {
    session.emit({ type: "fork-end" });
  }
}

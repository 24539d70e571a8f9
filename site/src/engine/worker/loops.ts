// Stops a runaway loop from within. The page's time limit would too, but it cannot say where the
// loop is, and by then a loop that allocates may have taken the whole tab down.
import { LOOP_LIMIT_MS } from "../protocol";
import { end } from "./ending";
import { tell } from "./page";
import { describeError } from "./stack";

const TURNS_PER_LOOK = 1_000_000;

/** Gives one process its `__turn`. The clock starts only after a million turns of its loops. */
export function loopGuard(): () => true {
  let turns = 0;
  let since: number | undefined;
  return () => {
    if (++turns % TURNS_PER_LOOK !== 0) return true;
    since ??= performance.now();
    if (performance.now() - since < LOOP_LIMIT_MS) return true;
    const error = new Error("the agent was stopped here, after millions of turns of a loop");
    const { text, problem } = describeError(error);
    tell({ type: "output", stream: "stderr", text: `${text}\n` });
    end(1, { problem, wasLooping: true });
    throw error;
  };
}

// An agent for tests. A prompt that is JSON is the turn itself.
import { runCli } from "../src/cli";
import { Failure } from "../src/diagnostics";

runCli((input) => {
  const { prompt } = input;
  if (prompt === "bug") throw new TypeError("a learner's bug");
  if (prompt === "failure") throw new Failure("it broke", "mend it");
  if (prompt === "input") return { user: [], reply: JSON.stringify(input) };
  if (prompt.startsWith("{")) return JSON.parse(prompt);
  return { user: [{ level: "prompt", text: prompt }] };
});

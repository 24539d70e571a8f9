// Stage 1: the prompt goes to the model, and its answer to stdout.
import type { StageChecks } from "@petite/harness";

const file = "src/main.ts";

export default {
  checks: [
    {
      id: "sends-prompt",
      title: "The prompt reaches the model, and only the answer reaches stdout",
      hints: {
        nudge: "Run the agent with a plain prompt. What does it send, and what does it print?",
        approach:
          "Send the prompt as the one `user` message. The answer is `choices[0].message.content` of what comes back. Print anything else with `console.error`.",
        lines: { file, names: ["client", "model", "runAgent", "askModel"] },
      },
      async run({ random, launch }) {
        const [prompt, answer] = [`Tell me about ${random.word()}.`, random.secret()];
        const run = await launch({ prompt, replies: [{ say: answer }], decoy: false });
        run
          .request()
          .user.equals(prompt, "A plain prompt has to go to the model unchanged, as the user's.");
        run.stdout.equals(answer, "Something besides the answer is on stdout. Log to stderr.");
      },
    },
    {
      id: "names-model",
      title: "The request names the model in PETITE_MODEL",
      extra: true,
      hints: {
        nudge: "The practice model answers to any name. A real server has many models.",
        approach: "Read `process.env.PETITE_MODEL`, and pass it as `model`.",
        lines: { file, names: ["model", "askModel"] },
      },
      async run({ random, launch }) {
        const model = random.word();
        const run = await launch({ prompt: "Hello.", env: { PETITE_MODEL: model }, decoy: false });
        run
          .request()
          .json.contains(`"model": "${model}"`, "The model's name is not the one in PETITE_MODEL.");
      },
    },
    {
      id: "needs-prompt",
      title: "With no prompt, the agent says so and exits with 2",
      extra: true,
      hints: {
        nudge: "The first version of main.ts did this already. What does yours do without `-p`?",
        approach: "If there is no prompt, print how to give one on stderr, and exit with 2.",
        lines: { file, from: "const { prompt }", to: "process.exit(2)" },
      },
      async run({ launch }) {
        const { sent, exitCode, stderr } = await launch({
          prompt: [],
          mayStop: true,
          decoy: false,
        });
        sent.equals("", "The model was called although there is no prompt.");
        exitCode.equals("2", "Wrong usage has an exit code of its own, so that a script can tell.");
        stderr.satisfies(
          stderr.text.trim() !== "",
          "to say what is missing",
          "It ends in silence.",
        );
      },
    },
  ],
} satisfies StageChecks;

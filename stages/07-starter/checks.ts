// What every agent does before it has skills: the contract that the later checks rely on.
import type { Hints, StageChecks } from "@petite/harness";

const lines: Hints["lines"] = { file: "src/agent.ts", names: ["prepareTurn"] };

export default {
  checks: [
    {
      id: "sends-prompt",
      title: "The prompt reaches the model, and only the answer reaches stdout",
      hints: {
        nudge: "Run the agent with a plain prompt. What does it send, and what does it print?",
        approach:
          "Send the prompt as the one user message. Print anything but the answer on stderr.",
        lines,
      },
      async run({ random, launch }) {
        const [prompt, answer] = [`Tell me about ${random.word()}.`, random.secret()];
        const run = await launch({ prompt, replies: [{ say: answer }], decoy: false });
        run.request().user.equals(prompt, "A plain prompt has to go to the model unchanged.");
        run.stdout.equals(answer, "Something besides the answer is on stdout. Log to stderr.");
      },
    },
    {
      id: "runs-tools",
      title: "Read, Write and Bash run, and their results go back to the model",
      hints: {
        nudge: "A reply with tool calls is not the end of the turn.",
        approach: "Run each call, add its result as a `tool` message, and ask the model again.",
        lines,
      },
      async run({ random, launch }) {
        const [stored, written, left, right] = [1, 2, 3, 4].map(() => random.word());
        const run = await launch({
          prompt: "Do the chores.",
          files: { "note.txt": `${stored}\n` },
          replies: [
            { call: "Read", with: { file_path: "note.txt" } },
            { call: "Write", with: { file_path: "copy.txt", content: written } },
            { call: "Bash", with: { command: `printf '%s-%s' ${left} ${right}` } },
          ],
          decoy: false,
        });
        for (const tool of ["Read", "Write", "Bash"]) {
          run.request().tools.contains(tool, `The model is not offered the ${tool} tool.`);
        }
        run.request(2).toolResult.contains(`${stored}`, "Read did not return the file's text.");
        run.file("copy.txt").equals(`${written}`, "Write did not write the file.");
        run.request(4).toolResult.contains(`${left}-${right}`, "Bash did not return the output.");
      },
    },
  ],
} satisfies StageChecks;

// Makes a Node agent believe that someone is at a terminal, so that a check can see it ask.
import type { Setup } from "@petite/harness";

/** Types the next answer whenever the agent has nothing left to do but wait for one. */
const pretendTerminal = (answers: string[]): string => `
const stdin = Object.assign(new (require("node:stream").PassThrough)(), { isTTY: true });
Object.defineProperty(process, "stdin", { value: stdin });
const answers = ${JSON.stringify(answers)};
process.on("beforeExit", () => {
  if (answers.length > 0) stdin.write(answers.shift() + "\\n");
});
`;

export function atTerminal(setup: Setup, answers: string[]): Setup {
  return {
    ...setup,
    files: { ...setup.files, "terminal.cjs": pretendTerminal(answers).trimStart() },
    env: { ...setup.env, NODE_OPTIONS: "--require ./terminal.cjs" },
    needsProcess: "it needs a terminal to ask at",
    decoy: false,
  };
}

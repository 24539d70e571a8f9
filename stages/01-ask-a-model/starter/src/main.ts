// The agent: takes a prompt from the command line, and prints the model's answer.
import { parseArgs } from "node:util";

async function runAgent(prompt: string): Promise<string> {
  // Stage 1 starts here: ask the model, and return what it says.
  return `No model has seen "${prompt}" yet.`;
}

const { prompt } = parseArgs({
  options: { prompt: { type: "string", short: "p" } },
  strict: false, // Otherwise a prompt could not start with a dash.
}).values;

if (typeof prompt !== "string") {
  console.error('usage: agent -p "prompt"');
  process.exit(2);
}

try {
  console.log(await runAgent(prompt));
} catch (error) {
  console.error(String(error));
  process.exitCode = 1;
}

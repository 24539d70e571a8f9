// The agent: takes a prompt from the command line, and prints the model's answer.
import { parseArgs } from "node:util";
import OpenAI from "openai";

type Message = OpenAI.ChatCompletionMessageParam;
type Reply = OpenAI.ChatCompletionMessage;

// The client finds OPENAI_BASE_URL and OPENAI_API_KEY in the environment by itself.
const client = new OpenAI();
const model = process.env.PETITE_MODEL ?? "practice";

async function runAgent(prompt: string): Promise<string> {
  const reply = await askModel([{ role: "user", content: prompt }]);
  return reply.content ?? "";
}

async function askModel(messages: Message[]): Promise<Reply> {
  const { choices } = await client.chat.completions.create({ model, messages });
  if (!choices[0]) throw new Error("the server sent no reply");
  return choices[0].message;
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

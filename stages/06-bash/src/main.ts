// The agent: takes a prompt from the command line, and prints the model's answer.
import { createInterface } from "node:readline/promises";
import { parseArgs } from "node:util";
import OpenAI from "openai";
import { type Tool, tools } from "./tools";

type Message = OpenAI.ChatCompletionMessageParam;
type Reply = OpenAI.ChatCompletionMessage;
type Call = OpenAI.ChatCompletionMessageFunctionToolCall;

const MAX_STEPS = 40;

// The client finds OPENAI_BASE_URL and OPENAI_API_KEY in the environment by itself.
const client = new OpenAI();
const model = process.env.PETITE_MODEL ?? "practice";

async function runAgent(prompt: string): Promise<string> {
  const messages: Message[] = [{ role: "user", content: prompt }];

  for (let step = 0; step < MAX_STEPS; step++) {
    const reply = await askModel(messages);
    messages.push(reply);

    const calls = callsIn(reply);
    if (calls.length === 0) return reply.content ?? "";

    for (const call of calls) {
      show(call);
      // A failure is a result too: the model reads it, and can try something else.
      const result = await runCall(call).catch((error) => `Error: ${error.message}`);
      messages.push({ role: "tool", tool_call_id: call.id, content: result });
    }
  }

  throw new Error(`the model was still calling tools after ${MAX_STEPS} requests`);
}

async function askModel(messages: Message[]): Promise<Reply> {
  const request = { model, messages, tools: tools.map(describe) };
  const { choices } = await client.chat.completions.create(request);
  if (!choices[0]) throw new Error("the server sent no reply");
  return choices[0].message;
}

function describe({ name, description, parameters: required }: Tool): OpenAI.ChatCompletionTool {
  const properties = Object.fromEntries(required.map((key) => [key, { type: "string" }]));
  const parameters = { type: "object", properties, required };
  return { type: "function", function: { name, description, parameters } };
}

function callsIn(reply: Reply): Call[] {
  return reply.tool_calls?.filter((call) => call.type === "function") ?? [];
}

async function runCall(call: Call): Promise<string> {
  const { name } = call.function;
  const tool = tools.find((candidate) => candidate.name === name);
  if (!tool) throw new Error(`there is no tool named ${name}`);
  const args = JSON.parse(call.function.arguments);
  if (!tool.readOnly && !(await isAllowed())) throw new Error("the user said no");
  return tool.run(args);
}

/** Asks about the call that was just shown, if a real model made it and someone can answer. */
async function isAllowed(): Promise<boolean> {
  if (model === "practice" || !process.stdin.isTTY) return true;
  const lines = createInterface({ input: process.stdin, output: process.stderr, terminal: false });
  const answer = await lines.question("Allow it? [y/N] ");
  lines.close();
  return /^y(es)?$/i.test(answer.trim());
}

function show(call: Call): void {
  console.error(`[tool] ${call.function.name} ${call.function.arguments}`);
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

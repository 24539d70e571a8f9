// A scripted model behind a server, with each request as plain text.
import { serveModel, textOf } from "@petite/practice-model";

export async function startServer(decide: () => { say: string }) {
  const requests: { messages: { text: string }[] }[] = [];
  const server = await serveModel(({ messages }) => {
    requests.push({ messages: messages.map((message) => ({ text: textOf(message) })) });
    return { text: decide().say, calls: [] };
  });
  return { ...server, requests };
}

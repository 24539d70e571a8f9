// The library on a scripted model, with no process and no socket.
import { createAgent } from "../src/index";
import { folder } from "./support";

export const say = (text) => ({ role: "assistant", text, calls: [] });
export const call = (name, args) => ({
  ...say(""),
  calls: [{ id: "1", name, arguments: typeof args === "string" ? args : JSON.stringify(args) }],
});

/** `replies` run out into "ok". `sent()` is the text of the last request's messages, by role. */
export function scripted(files, replies = [], options = {}) {
  const [requests, events] = [[], []];
  const projectDir = options.projectDir ?? folder(files);
  const agent = createAgent({
    homeDir: folder(),
    env: { PATH: process.env.PATH },
    model: async (request) => replies[requests.push(request) - 1] ?? say("ok"),
    onEvent: (event) => events.push(event),
    ...options,
    projectDir,
  });
  const sent = (role, index = -1) =>
    requests
      .at(index)
      .messages.filter((message) => message.role === role)
      .map(({ parts }) => parts.map(({ text }) => text).join("\n\n"));
  const codes = () => events.flatMap(({ diagnostic }) => diagnostic?.code ?? []);
  return { agent, projectDir, requests, events, sent, codes };
}

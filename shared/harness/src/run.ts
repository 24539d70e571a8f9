// What one launch of an agent did, cut into the pieces that checks ask about.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Finding } from "./check";
import { Evidence } from "./evidence";
import type { Exit } from "./process";
import type { SentRequest } from "./server";

export interface Run {
  stdout: Evidence;
  stderr: Evidence;
  exitCode: Evidence;
  /** Every request, one after the other. Empty if the model was never called. */
  sent: Evidence;
  /** Counted from 1. Asking for one that was never sent fails the check. */
  request(number?: number): RequestView;
  /** A file of the project, as the agent left it. */
  file(path: string): Evidence;
}

export interface RequestView {
  system: Evidence;
  /** The last user message. */
  user: Evidence;
  /** The last tool result. */
  toolResult: Evidence;
  /** The role of each message: `system, user`. */
  roles: Evidence;
  /** The name of each tool: `Read, Write, Bash`. */
  tools: Evidence;
  /** Every message, and the tools' definitions. */
  whole: Evidence;
}

export function describeRun(
  exit: Exit,
  requests: SentRequest[],
  projectDir: string,
  scene: Finding["scene"],
): Run {
  const evidence = (label: string, text: string): Evidence => new Evidence(label, text, scene);
  const sent = evidence("what was sent to the model", requests.map(transcript).join("\n\n"));
  return {
    stdout: evidence("stdout", exit.stdout),
    stderr: evidence("stderr", exit.stderr),
    exitCode: evidence("the exit code", String(exit.code)),
    sent,
    request(number = 1) {
      const request = requests[number - 1];
      const cause = "The agent stopped early. Every tool result and prompt needs a new request.";
      sent.satisfies(request !== undefined, `to be at least ${number} request(s)`, cause);
      const suffix = requests.length > 1 ? ` of request ${number}` : "";
      return view(request ?? { messages: [], tools: [] }, (label, text) =>
        evidence(`${label}${suffix}`, text),
      );
    },
    file(path) {
      const file = join(projectDir, path);
      return evidence(`the file ${path}`, existsSync(file) ? readFileSync(file, "utf8") : "");
    },
  };
}

function view(
  request: SentRequest,
  evidence: (label: string, text: string) => Evidence,
): RequestView {
  const { messages, tools } = request;
  const textsOf = (role: string): string[] =>
    messages.filter((message) => message.role === role).map((message) => message.text);
  return {
    system: evidence("the system message", textsOf("system").join("\n\n")),
    user: evidence("the user message", textsOf("user").at(-1) ?? ""),
    toolResult: evidence("the tool result", textsOf("tool").at(-1) ?? ""),
    roles: evidence("the list of roles", messages.map((message) => message.role).join(", ")),
    tools: evidence("the list of tools", tools.map((tool) => tool.name).join(", ")),
    whole: evidence("the whole text", transcript(request)),
  };
}

function transcript({ messages, tools }: SentRequest): string {
  return [
    ...messages.map(({ role, text }) => `[${role}]\n${text}`),
    ...tools.map(({ json }) => `[tool definition] ${json}`),
  ].join("\n");
}

// The contract between an agent and the runtime. An agent prepares a turn; the runtime runs it.
import type { Diagnostic } from "./diagnostics";
import type { AgentEvent } from "./events";
import type { Message, Part } from "./messages";
import type { Tool } from "./tool";

/** Decides what the model is told. It reads files and nothing else: no printing, no network. */
export type Agent = (input: TurnInput) => Turn;

export interface TurnInput {
  /** What the user typed. */
  prompt: string;
  /** From the second turn on, the prompt that began the conversation. A host may leave it out. */
  firstPrompt?: string;
  /** The absolute path of the folder that the agent works in. */
  projectDir: string;
  /** The absolute path of the user's home folder. */
  homeDir: string;
  /** The most characters that the catalog of skills may take, if the user set a budget. */
  catalogBudget?: number;
}

/** One user prompt, ready to send. In a message, an empty line separates each part from the next. */
export interface Turn {
  /** The system message, for this turn only. With no parts, none is sent. */
  system?: Part[];
  /** The user message. */
  user: Part[];
  /** Offered to the model beside Read, Write and Bash. */
  tools?: Tool[];
  /** Problems that did not stop the turn. */
  diagnostics?: Diagnostic[];
  /** What the agent decided, for a terminal or a web page to show. */
  events?: AgentEvent[];
  /** Run in a fresh conversation. The main one keeps only `shownPrompt` and the final answer. */
  fork?: boolean;
  /** The prompt as it may appear in logs and history, if what was typed holds a secret. */
  shownPrompt?: string;
  /** Values that the model needs but that no log, trace or error may show. */
  secrets?: string[];
  /** The agent's own answer, such as a skill's help. The model is not called. */
  reply?: string;
}

/** What a finished turn leaves behind. */
export interface Outcome {
  answer: string;
  /** The conversation so far, without the system message. */
  history: Message[];
}

// `petite` with no prompt: a conversation in the terminal.
import { counted, Failure } from "@petite/runtime";
import { redact } from "@petite/runtime/redact";
import type { Skill } from "@petite/skills";
import { isForUser } from "@petite/stage-17/agent";
import colours from "picocolors";
import { version } from "../../../package.json";
import { type Chat, openChat } from "../cli/chat";
import type { Options } from "../cli/options";
import { maskLine } from "../core/secrets";
import type { Answer, Question } from "../permissions/question";
import { unfinishedIn } from "../skills/invocation";
import { askApproval } from "./approval";
import { Editor, type Help } from "./editor";
import { History, historyFile } from "./history";
import { Keyboard } from "./keyboard";
import { completeName, completionsFor, ghostFor, type Named } from "./suggestions";
import { View } from "./view";

const COMMANDS: Named[] = [
  { name: "clear", description: "Start a new conversation" },
  { name: "exit", description: "Leave" },
  { name: "help", description: "Show the keys" },
];

const KEYS = `/name      run a skill; / lists them
Tab        complete a name or a flag
Up, Down   earlier prompts
Alt-Enter  new line (or \\ and Enter)
Ctrl-C     stop the turn
Ctrl-D     leave, as /exit does
/clear     start a new conversation`;

export async function converse(options: Options): Promise<void> {
  const view = new View(process.stdout, options.trace);
  const chat = await openChat(options, {
    onEvent: (event) => view.show(event),
    ask: (question): Promise<Answer> => conversation.ask(question),
    warn: (text) => view.warn(text),
  });
  const keyboard = new Keyboard(process.stdin, process.stdout);
  const conversation = new Conversation(chat, keyboard, view, options);
  keyboard.open();
  try {
    await conversation.run();
  } finally {
    keyboard.close();
    await chat.close();
  }
}

class Conversation {
  private readonly history: History;
  private stop = new AbortController();
  private lookedAt = Date.now();

  constructor(
    private readonly chat: Chat,
    private readonly keyboard: Keyboard,
    private readonly view: View,
    private readonly options: Options,
  ) {
    const file = historyFile(process.env, chat.places.homeDir);
    this.history = new History(file, (text) => view.warn(text));
  }

  async ask(question: Question): Promise<Answer> {
    const { chat, keyboard, view, stop } = this;
    view.settle();
    const answer = await askApproval(question, keyboard, chat.agent.secrets, stop.signal);
    view.spin("working");
    return answer;
  }

  async run(): Promise<void> {
    this.greet();
    for (;;) {
      this.view.say("");
      const line = await new Editor(this.keyboard, this.help()).read();
      if (line === undefined) return;
      this.forgetSkills();
      this.history.add(this.mask(line));
      const command = this.commands().find(({ name }) => line.trim() === `/${name}`)?.name;
      if (command === "exit") return;
      if (command === "help") this.view.say(KEYS);
      else if (command === "clear") this.clear();
      else await this.answer(line);
    }
  }

  private greet(): void {
    const { view, chat } = this;
    const count = chat.skills().skills.length;
    const skills = counted(count, "skill");
    view.say(`petite ${version} · ${chat.agent.modelName} · ${skills}`, colours.bold);
    for (const notice of chat.agent.notices) view.say(notice, colours.dim);
    if (this.options.yes) view.warn("with --yes, every command and write runs unasked");
    const next = count > 0 ? "/ lists the skills" : "petite init adds sample skills";
    view.say(`${next}, and /help the keys`, colours.dim);
  }

  private clear(): void {
    this.chat.clear();
    this.view.say("This is a new conversation.", colours.dim);
  }

  private async answer(line: string): Promise<void> {
    const { chat, keyboard, view } = this;
    this.stop = new AbortController();
    const { signal } = this.stop;
    try {
      const prompt = await this.finish(line);
      if (prompt === undefined) return;
      keyboard.onInterrupt = () => this.stop.abort();
      await chat.run(prompt, { signal });
    } catch (error) {
      if (signal.aborted) view.say("Stopped.", colours.yellow);
      else view.say(`error: ${redact(explain(error), chat.agent.secrets)}`, colours.red);
    } finally {
      keyboard.onInterrupt = undefined;
      view.endTurn();
    }
  }

  /** The line, with any missing arguments filled in. Undefined if the user gives up. */
  private async finish(line: string): Promise<string | undefined> {
    const unfinished = unfinishedIn(line, this.skills());
    if (!unfinished) return line;
    const { fillIn } = await import("./form");
    this.keyboard.close();
    const prompt = await fillIn(unfinished, this.keyboard).finally(() => this.keyboard.open());
    if (prompt) this.history.add(this.mask(prompt));
    return prompt;
  }

  private help(): Help {
    return {
      history: this.history.prompts,
      complete: (before) => {
        this.forgetSkills();
        return completionsFor(before, this.skills(), this.commands());
      },
      suggest: (line) => {
        if (!/^\/\S*$/.test(line)) return [];
        const choices = completeName(line, [...this.skills(), ...this.commands()]);
        return choices.length === 1 && choices[0]?.text === line ? [] : choices;
      },
      ghost: (line) => (line.startsWith("/") ? ghostFor(line, this.skills()) : undefined),
      mask: (line) => this.mask(line),
    };
  }

  private mask(line: string): string {
    return redact(maskLine(line, this.chat.skills().skills), this.chat.agent.secrets);
  }

  /** A skill wins over a command of the same name. */
  private commands(): Named[] {
    const taken = new Set(this.skills().map(({ name }) => name.toLowerCase()));
    return COMMANDS.filter(({ name }) => !taken.has(name));
  }

  /** Looked for again after a moment, so that an edit shows, but not at every key. */
  private skills(): Skill[] {
    if (Date.now() - this.lookedAt > 1000) this.forgetSkills();
    return this.chat.skills().skills.filter(isForUser);
  }

  private forgetSkills(): void {
    this.chat.forgetSkills();
    this.lookedAt = Date.now();
  }
}

/** Not even a bug is worth losing the conversation over, so its stack trace is only shown. */
function explain(error: unknown): string {
  if (error instanceof Failure) return error.message;
  return error instanceof Error ? (error.stack ?? error.message) : String(error);
}

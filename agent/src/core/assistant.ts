// One conversation: stage 17 prepares each turn, and the runtime runs it within the user's limits.
import { homedir } from "node:os";
import { type AgentEvent, Failure, type Message, type Turn } from "@petite/runtime";
import { type Limits, readLimits } from "@petite/runtime/config";
import { runTurn } from "@petite/runtime/loop";
import { type Connection, connect } from "@petite/runtime/model";
import type { Session } from "@petite/runtime/session";
import type { Places } from "@petite/skills";
import { prepareTurn } from "@petite/stage-17/agent";
import type { Options } from "../cli/options";
import { ContextWindow } from "../context/context-window";
import type { Ask, Gate } from "../permissions/gate";
import { projectEnvironment } from "../settings/environment";
import { currentSkills } from "../skills/skill-index";
import { petiteTools } from "../tools";

/** The user's side of a turn. */
export interface Audience {
  emit(event: AgentEvent): void;
  signal: AbortSignal;
  /** Absent when there is no terminal to ask on. */
  ask?: Ask;
}

export class Assistant {
  readonly history: Message[] = [];
  /** Values that nothing may show: the key, and every sensitive argument so far. */
  readonly secrets = new Set<string>();
  /** What to tell the user before the first turn. */
  readonly notices: string[] = [];
  private gate?: Gate;

  static async open(options: Options): Promise<Assistant> {
    const places = { projectDir: currentFolder(), homeDir: homedir() };
    const { env, notice } = projectEnvironment(process.env, places.projectDir);
    // A wrong limit has to fail before the practice model starts, or that would keep us running.
    const limits = readLimits(env);
    const context = new ContextWindow(limits.contextTokens);
    const connection = await connect(env, options.model);
    const assistant = new Assistant(places, connection, limits, context, options);
    if (notice) assistant.notices.unshift(notice);
    return assistant;
  }

  private constructor(
    readonly places: Places,
    readonly connection: Connection,
    readonly limits: Limits,
    private readonly context: ContextWindow,
    private readonly options: Options,
  ) {
    const { apiKey = "" } = connection.config;
    // A short key is a placeholder, such as "ollama".
    if (apiKey.length >= 16) this.secrets.add(apiKey);
    if (connection.practice) {
      this.notices.push("no key or server is set, so the offline practice model answers");
    }
  }

  prepare(prompt: string, found = currentSkills(this.places)): Turn {
    const input = { prompt, ...this.places, catalogBudget: this.limits.catalogBudget };
    const turn = prepareTurn(input, found);
    return { ...turn, shownPrompt: turn.shownPrompt ?? prompt };
  }

  async run(turn: Turn, { emit, signal, ask }: Audience): Promise<void> {
    const { maxSteps, bashSeconds } = this.limits;
    // Commands get the user's environment, and nothing from `.env`.
    const tools = petiteTools({ env: process.env, seconds: bashSeconds });
    await runTurn(turn, {
      ...this.context.around(this.connection.model, [...tools, ...(turn.tools ?? [])], emit),
      tools,
      history: this.history,
      projectDir: this.places.projectDir,
      emit,
      signal,
      maxSteps,
      approve: this.options.yes ? undefined : this.approver(turn, ask),
      secrets: this.secrets,
    });
  }

  /** Grants are read at the first call, before any tool has had a chance to change a skill. */
  private approver(turn: Turn, ask: Ask | undefined): Session["approve"] {
    let approve: Session["approve"];
    return async (call, args) => {
      this.gate ??= new (await import("../permissions/gate")).Gate(this.places);
      approve ??= this.gate.forTurn(invokedNames(turn), ask);
      return approve(call, args);
    };
  }
}

/** The skills that the user invoked by name. */
export function invokedNames({ events = [] }: Turn): string[] {
  return events.flatMap((event) =>
    event.type === "skill" && event.pickedBy === "user" ? [event.name] : [],
  );
}

function currentFolder(): string {
  try {
    return process.cwd();
  } catch {
    throw new Failure("the current folder no longer exists", "cd to your project, and try again");
  }
}

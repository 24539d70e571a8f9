// The gate's former interface, over the new one in index.ts.
import type { ToolCall } from "@petite/runtime";
import type { Approval } from "@petite/runtime/session";
import type { Places } from "@petite/skills";
import { currentSkills } from "../skills/skill-index";
import { petiteTools } from "../tools";
import { Gate as NewGate } from "./index";

export interface Question {
  tool: string;
  args: unknown;
  reason: string;
  target?: string;
  kind?: { label: string };
}

export type Ask = (question: Question) => Promise<"yes" | "always" | { refusal: string }>;

export class Gate {
  private readonly gate: NewGate;

  constructor(private readonly places: Places) {
    this.gate = new NewGate(places);
  }

  forTurn(invoked: string[], ask?: Ask): (call: ToolCall, args: unknown) => Promise<Approval> {
    const approve = this.gate.forTurn({
      found: currentSkills(this.places),
      invoked,
      trusted: true,
      warn: () => {},
      ask:
        ask &&
        (async ({ access, always, ...rest }) => {
          const { file_path } = rest.args as { file_path?: string };
          const path = access && "path" in access ? access.path : undefined;
          const target = path === `${this.places.projectDir}/${file_path}` ? undefined : path;
          const answer = await ask({
            ...rest,
            target,
            kind: always ? { label: always } : undefined,
          });
          return answer === "yes" || answer;
        }),
    });
    const tools = petiteTools({ env: {}, seconds: 0 });
    return async (call, args) => {
      const tool = tools.find(({ name }) => name === call.name);
      return approve(call, args, tool?.access?.(args) ?? { kind: "none" });
    };
  }
}

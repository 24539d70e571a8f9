// Stands before every tool call: lets it through, asks the user, or refuses with the reason.
import type { ToolCall } from "@petite/runtime";
import type { Approval } from "@petite/runtime/session";
import type { Places } from "@petite/skills";
import { currentSkills } from "../skills/skill-index";
import { Grants } from "./grants";
import { type Concern, judge } from "./policy";

export interface Question extends Concern {
  tool: string;
  args: unknown;
}

/** The model gets to read a refusal. */
export type Ask = (question: Question) => Promise<"yes" | "always" | { refusal: string }>;

export class Gate {
  private readonly alwaysAllowed = new Set<string>();

  constructor(private readonly places: Places) {}

  /** `invoked` names the skills that the user typed. No other skill grants anything. */
  forTurn(invoked: string[], ask?: Ask): (call: ToolCall, args: unknown) => Promise<Approval> {
    const all = invoked.length > 0 ? currentSkills(this.places).skills : [];
    const skills = all.filter(({ name }) => invoked.includes(name));
    const grants = new Grants(skills, this.places);

    return async ({ name: tool }, args) => {
      const concern = judge(tool, args, grants, this.places);
      if (!concern || this.alwaysAllowed.has(concern.kind?.key ?? "")) return { approved: true };
      if (!ask) {
        const reason = `${concern.reason}, which needs approval, and there is no terminal to ask on. The user can pass --yes`;
        return { approved: false, reason };
      }
      const answer = await ask({ ...concern, tool, args });
      if (typeof answer !== "string") return { approved: false, reason: answer.refusal };
      if (answer === "always" && concern.kind) this.alwaysAllowed.add(concern.kind.key);
      return { approved: true };
    };
  }
}

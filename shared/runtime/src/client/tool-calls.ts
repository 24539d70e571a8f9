// Puts tool calls together from their pieces. Servers disagree on how to number and name them.
import type { ToolCall } from "../messages";
import { isJsonObject } from "../request";

export interface CallDelta {
  index?: number | null;
  id?: string | null;
  function?: { name?: string | null; arguments?: unknown } | null;
}

type Draft = ToolCall & Pick<CallDelta, "index">;

export function assembleCalls(deltas: readonly CallDelta[]): ToolCall[] {
  const drafts: Draft[] = [];
  for (const delta of deltas) {
    let draft = continued(drafts, delta);
    if (!draft) {
      draft = { index: delta.index, id: "", name: "", arguments: "" };
      drafts.push(draft);
    }
    const { name, arguments: args } = delta.function ?? {};
    draft.id ||= delta.id ?? "";
    // A name can come in pieces, or whole with every piece of the arguments.
    if (typeof name === "string" && name !== draft.name) draft.name += name;
    if (args != null) draft.arguments += typeof args === "string" ? args : JSON.stringify(args);
  }
  return drafts.map(({ id, name, arguments: json }, at) => ({
    id: id && drafts.findIndex((other) => other.id === id) === at ? id : inventId(),
    name: name || "unnamed",
    arguments: json.trim() || "{}",
  }));
}

/** The call that a piece belongs to, or undefined if it starts a new one. */
function continued(drafts: Draft[], delta: CallDelta): Draft | undefined {
  const draft = drafts.findLast(
    ({ index, id }) =>
      (delta.index == null || index == null || index === delta.index) &&
      (!delta.id || !id || id === delta.id),
  );
  // With no id to tell by, a name after complete arguments is the start of the next call.
  const startsNext = draft && !delta.id && delta.function?.name && isJsonObject(draft.arguments);
  return startsNext ? undefined : draft;
}

/** Nine letters and digits, the only shape that Mistral's template takes. */
function inventId(): string {
  return Math.random().toString(36).slice(2, 11).padEnd(9, "0");
}

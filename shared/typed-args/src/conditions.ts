// Whether an argument is visible, enabled and required, given the other values.
import type { Argument, Condition, Values } from "./types.ts";
import { promptOf, widgetOf } from "./widgets.ts";

export interface FieldState {
  visible: boolean;
  enabled: boolean;
  required: boolean;
}

export function stateOf(argument: Argument, values: Values): FieldState {
  const holds = (condition: Condition): boolean =>
    typeof condition === "function" ? condition(values) : condition;
  const { visibleWhen = true, enabledWhen = true, requiredWhen = false } = argument.ui ?? {};
  const visible = holds(visibleWhen);
  const locked = argument.ui?.disabled === true || promptOf(widgetOf(argument)) === "note";
  const enabled = !locked && holds(enabledWhen);
  const required = argument.required === true || (visible && enabled && holds(requiredWhen));
  return { visible, enabled, required };
}

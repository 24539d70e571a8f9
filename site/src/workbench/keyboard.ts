// Arrow keys for a row or a column of buttons.

/** A `keydown` listener for the element that holds the buttons. Gives back the one it focused. */
export function focusNeighbour(event: KeyboardEvent): HTMLElement | undefined {
  const buttons = [...(event.currentTarget as HTMLElement).querySelectorAll("button")];
  const at = buttons.indexOf(event.target as HTMLButtonElement);
  const targets: Record<string, number> = {
    ...{ ArrowLeft: at - 1, ArrowUp: at - 1, ArrowRight: at + 1, ArrowDown: at + 1 },
    ...{ Home: 0, End: -1 },
  };
  const target = targets[event.key];
  if (target === undefined || event.altKey || event.metaKey) return undefined;
  event.preventDefault();
  const button = buttons.at(target % buttons.length);
  button?.focus();
  return button;
}

// Copying from a diff gives its new text: no removed lines, signs or headings, and every blank line.

export function copyOnlyNewText(event: ClipboardEvent): void {
  const selection = getSelection();
  if (!selection?.rangeCount || selection.isCollapsed) return;
  // Firefox cuts a selection into ranges wherever it passes over what cannot be selected.
  const range = selection.getRangeAt(0).cloneRange();
  const last = selection.getRangeAt(selection.rangeCount - 1);
  range.setEnd(last.endContainer, last.endOffset);
  const { commonAncestorContainer: node } = range;
  const holder = node instanceof Element ? node : node.parentElement;
  if (!holder?.closest(".diff, .file") || holder.closest(".row")) return;

  const copied = range.cloneContents();
  for (const part of copied.querySelectorAll(".sign, .row.removed, .row.note")) part.remove();
  const lines = [...copied.querySelectorAll(".row")].map((row) => row.textContent);
  if (lines.length === 0) return;
  event.clipboardData?.setData("text/plain", lines.join("\n"));
  event.preventDefault();
}

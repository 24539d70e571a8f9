// Keeps the start and the end of a command's output, however much lies between.

const KEPT_AT_EACH_END = 15_000;

export class CappedOutput {
  /** Of all the output, kept or not. */
  length = 0;
  private head = "";
  private tail = "";

  add(text: string): void {
    const room = KEPT_AT_EACH_END - this.head.length;
    this.head += text.slice(0, room);
    this.tail = (this.tail + text.slice(room)).slice(-KEPT_AT_EACH_END);
    this.length += text.length;
  }

  toString(): string {
    const missing = this.length - this.head.length - this.tail.length;
    return this.head + (missing > 0 ? `\n[${missing} characters left out]\n` : "") + this.tail;
  }
}

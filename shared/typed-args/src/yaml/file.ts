// From the bytes of a SKILL.md, however it was saved, to its frontmatter and body.

/** Bytes 0x80 to 0x9f. Some Node releases decode Windows-1252 as Latin-1, which lacks these. */
const WINDOWS_1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || second === 0) {
    return new TextDecoder("utf-16le").decode(bytes);
  }
  if ((first === 0xfe && second === 0xff) || first === 0) {
    return new TextDecoder("utf-16be").decode(bytes);
  }
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    const text = Array.from(
      bytes,
      (byte) => WINDOWS_1252[byte - 0x80] ?? String.fromCharCode(byte),
    );
    return text.join("").replace(/^ï»¿/, "");
  }
}

/** The frontmatter is empty if there is none, and undefined if it is never closed. */
export function splitFrontmatter(text: string): { frontmatter?: string; body: string } {
  const lines = text.trimStart().split(/\r\n?|\n/);
  const isFence = (line = ""): boolean => line.trimEnd() === "---";
  if (!isFence(lines[0])) return { frontmatter: "", body: text };
  const end = lines.findIndex((line, index) => index > 0 && isFence(line));
  if (end === -1) return { body: "" };
  return {
    frontmatter: lines.slice(1, end).join("\n"),
    body: lines
      .slice(end + 1)
      .join("\n")
      .trim(),
  };
}

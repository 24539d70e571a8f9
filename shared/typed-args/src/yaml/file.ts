// Splits a skill file into its frontmatter and body.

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

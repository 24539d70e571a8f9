// Level 1: the model is told each skill's name and description, and nothing more.
import type { Part } from "@petite/runtime";
import type { Skill } from "./skill";

export function formatCatalog(skills: readonly Skill[]): Part[] {
  if (skills.length === 0) return [];
  const lines = skills.map(({ name, description }) => `- ${name}: ${oneLine(description)}`);
  const text = `You have access to the following skills:\n\n${lines.join("\n")}`;
  return [{ level: "catalog", text }];
}

/** A line break in a description would look like the start of another entry. */
function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

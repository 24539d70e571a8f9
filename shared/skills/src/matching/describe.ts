// A skill's description, as the model is to see it.
import type { Skill } from "../skill";
import { proseOf } from "./triggers";

/** On one line, with any prose from `when_to_use` after it, in `maxLength` characters at most. */
export function describeSkill(skill: Skill, maxLength = Number.POSITIVE_INFINITY): string {
  const text = [skill.description, ...proseOf(skill)].join(" - ").replace(/\s+/g, " ").trim();
  if (text.length <= maxLength) return text;
  // The cut falls between words where it can, and never inside an emoji.
  const start = text.slice(0, Math.max(0, maxLength - 1));
  return `${start.replace(/ \S{0,20}$|[\ud800-\udbff]$/, "")}…`;
}

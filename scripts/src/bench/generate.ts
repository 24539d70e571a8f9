// Projects with any number of made-up skills. The same number always gives the same files.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const DESCRIPTION_LENGTH = 200;
const SECTION_LENGTH = 250;
const WORDS = `review deploy test format migrate document profile release search translate summarise
  database frontend service schema report invoice image query branch cluster pipeline module library
  when the a user asks for with and of to in before after every new large failing`.split(/\s+/);

export function skillName(index: number): string {
  return `skill-${index}`;
}

export function generateProject(dir: string, skills: number, bodyLength = 2048): void {
  mkdirSync(join(dir, ".git"), { recursive: true });
  let state = 1;
  const pick = (): string => {
    state = (state * 48_271) % 2_147_483_647;
    return WORDS[state % WORDS.length] ?? "";
  };
  // Real bodies have a large vocabulary, and the index keeps their distinct words.
  const pickAny = (): string => pick() + (state % 3 ? (state % 1296).toString(36) : "");
  const prose = (length: number, word = pick): string => {
    let text = "Use";
    while (text.length < length) text += ` ${word()}`;
    return `${text.slice(0, length - 1)}.`;
  };
  const body = (): string => {
    let text = `## When to use\n\n${prose(SECTION_LENGTH, pickAny)}`;
    while (text.length < bodyLength) {
      text += `\n\n## ${pick()} ${pickAny()} ${pickAny()}\n\n${prose(SECTION_LENGTH, pickAny)}`;
    }
    return text.slice(0, bodyLength);
  };
  for (let index = 0; index < skills; index++) {
    const name = skillName(index);
    const folder = join(dir, ".petite/skills", name);
    const frontmatter = `---\nname: ${name}\ndescription: ${prose(DESCRIPTION_LENGTH)}\n---\n`;
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, "SKILL.md"), `${frontmatter}\nThis is ${name}.\n\n${body()}\n`);
  }
}

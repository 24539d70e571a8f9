// Made-up names, descriptions and secrets. A seed repeats them, and no agent can know them ahead.
import type { SkillSpec } from "./setup";

const CONSONANTS = "bdfgklmnprstvz";
const VOWELS = "aeiou";

/** A skill whose body holds a `secret` that occurs nowhere else. */
export interface RandomSkill extends SkillSpec {
  secret: string;
}

export class Random {
  private state = 0;
  private readonly words = new Set<string>();

  constructor(seed: string) {
    for (const character of seed) this.state = this.next() ^ character.charCodeAt(0);
  }

  /** Eight lowercase letters that can be read aloud. No word comes twice. */
  word(): string {
    const letters = Array.from({ length: 8 }, (_, index) => {
      const alphabet = index % 2 === 0 ? CONSONANTS : VOWELS;
      return alphabet[this.next() % alphabet.length];
    });
    const word = letters.join("");
    if (this.words.has(word)) return this.word();
    this.words.add(word);
    return word;
  }

  secret(): string {
    return `secret-${this.next().toString(16).padStart(8, "0")}`;
  }

  /** The body opens with the secret, on a line of its own. A given `body` follows it. */
  skill({ body, ...given }: Partial<SkillSpec> = {}): RandomSkill {
    const secret = this.secret();
    return {
      name: this.word(),
      description: `Handles ${this.word()} work.`,
      body: [`The password is ${secret}.`, ...(body ? [body] : [])].join("\n"),
      secret,
      ...given,
    };
  }

  /** 32 bits: a counter, scrambled as MurmurHash3 scrambles its result. */
  private next(): number {
    this.state = (this.state + 0x9e3779b9) | 0;
    let bits = Math.imul(this.state ^ (this.state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return (bits ^ (bits >>> 16)) >>> 0;
  }
}

// Made-up names, descriptions and secrets. A seed repeats them, and no agent can know them ahead.
import { createHash } from "node:crypto";
import type { SkillSpec } from "./setup";

const CONSONANTS = "bdfgklmnprstvz";
const VOWELS = "aeiou";

/** A skill whose body holds a `secret` that occurs nowhere else. */
export interface RandomSkill extends SkillSpec {
  secret: string;
}

export class Random {
  private draws = 0;
  private readonly words = new Set<string>();

  constructor(private readonly seed: string) {}

  /** Eight lowercase letters that can be read aloud. No word comes twice. */
  word(): string {
    const letters = [...this.bytes(8)].map((byte, index) => {
      const alphabet = index % 2 === 0 ? CONSONANTS : VOWELS;
      return alphabet[byte % alphabet.length];
    });
    const word = letters.join("");
    if (this.words.has(word)) return this.word();
    this.words.add(word);
    return word;
  }

  secret(): string {
    return `secret-${this.bytes(4).toString("hex")}`;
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

  private bytes(count: number): Buffer {
    return createHash("sha256")
      .update(`${this.seed} ${this.draws++}`)
      .digest()
      .subarray(0, count);
  }
}

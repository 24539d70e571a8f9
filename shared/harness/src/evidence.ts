// A piece of what an agent sent or printed, and the claims that a check can make about it.
import { CheckFailed, type Finding } from "./check";

/** Each claim takes the likely `cause` of its failing, which is what the learner is told. */
export class Evidence {
  constructor(
    private readonly label: string,
    readonly text: string,
    private readonly scene: Finding["scene"],
  ) {}

  contains(wanted: string, cause: string): this {
    return this.satisfies(this.text.includes(wanted), `to contain\n${wanted}`, cause);
  }

  lacks(unwanted: string, cause: string): this {
    return this.satisfies(!this.text.includes(unwanted), `not to contain\n${unwanted}`, cause);
  }

  /** White space at either end makes no difference. */
  equals(wanted: string, cause: string): this {
    const claim = wanted === "" ? "to be absent" : `to be exactly\n${wanted}`;
    return this.satisfies(this.text.trim() === wanted.trim(), claim, cause);
  }

  containsOnce(wanted: string, cause: string): this {
    const once = this.text.split(wanted).length === 2;
    return this.satisfies(once, `to contain this exactly once\n${wanted}`, cause);
  }

  containsInOrder(pieces: string[], cause: string): this {
    let from = 0;
    const found = pieces.every((piece) => {
      const at = this.text.indexOf(piece, from);
      from = at + piece.length;
      return at !== -1;
    });
    return this.satisfies(found, `to contain these, in this order\n${pieces.join("\n")}`, cause);
  }

  /** `claim` continues a sentence whose subject is this evidence: "to name a line". */
  satisfies(holds: boolean, claim: string, cause: string): this {
    if (holds) return this;
    const { label, text, scene } = this;
    const expected = `${label} ${claim}`;
    throw new CheckFailed({ kind: "mismatch", expected, actual: { label, text }, cause, scene });
  }
}

// A piece of what an agent sent or printed, and the claims that a check can make about it.
import { CheckFailed, type Finding, type Hints, type Scene } from "./check";

type Lines = Hints["lines"];

/**
 * Each claim takes the likely `cause` of its failing, which is what the learner is told. It may also
 * take the `lines` of the solution that make it hold, if they are not those of the check's hints.
 */
export class Evidence {
  constructor(
    private readonly label: string,
    readonly text: string,
    private readonly scene: Scene,
  ) {}

  contains(wanted: string, cause: string, lines?: Lines): this {
    if (this.text.includes(wanted)) return this;
    const spacingOnly = withoutSpacing(this.text).includes(withoutSpacing(wanted));
    return this.fail(`to contain\n${wanted}`, { cause, lines, spacingOnly });
  }

  lacks(unwanted: string, cause: string, lines?: Lines): this {
    const holds = !this.text.includes(unwanted);
    return this.satisfies(holds, `not to contain\n${unwanted}`, cause, lines);
  }

  /** White space at either end makes no difference. */
  equals(wanted: string, cause: string, lines?: Lines): this {
    if (this.text.trim() === wanted.trim()) return this;
    const claim = wanted === "" ? "to be absent" : `to be exactly\n${wanted}`;
    const spacingOnly = withoutSpacing(this.text) === withoutSpacing(wanted);
    return this.fail(claim, { cause, lines, spacingOnly });
  }

  containsInAnyCase(wanted: string, cause: string, lines?: Lines): this {
    const holds = this.text.toLowerCase().includes(wanted.toLowerCase());
    return this.satisfies(holds, `to contain, in any letter case\n${wanted}`, cause, lines);
  }

  containsOnce(wanted: string, cause: string, lines?: Lines): this {
    const once = this.text.split(wanted).length === 2;
    return this.satisfies(once, `to contain this exactly once\n${wanted}`, cause, lines);
  }

  containsInOrder(pieces: string[], cause: string, lines?: Lines): this {
    let from = 0;
    const found = pieces.every((piece) => {
      const at = this.text.indexOf(piece, from);
      from = at + piece.length;
      return at !== -1;
    });
    const claim = `to contain these, in this order\n${pieces.join("\n")}`;
    return this.satisfies(found, claim, cause, lines);
  }

  /** `claim` continues a sentence whose subject is this evidence: "to name a line". */
  satisfies(holds: boolean, claim: string, cause: string, lines?: Lines): this {
    return holds ? this : this.fail(claim, { cause, lines });
  }

  private fail(claim: string, details: Pick<Finding, "cause" | "lines" | "spacingOnly">): never {
    const { label, text, scene } = this;
    const [expected, actual] = [`${label} ${claim}`, { label, text }];
    throw new CheckFailed({ kind: "mismatch", expected, actual, scene, ...details });
  }
}

function withoutSpacing(text: string): string {
  return text.replace(/[\s\u200b]/g, "");
}

// What one scan read of each file and folder, beside their stamps, for the next scan to reuse.
import type { Cache } from "@petite/skills";
import { STAMP_LENGTH, stampOf } from "./stamps";

/** Values are stored this many to a line of JSON, so that no huge string is ever needed. */
const VALUES_PER_LINE = 500;
const HEADER_BYTES = 4;

export class FileIndex {
  /** Three flat lists take far less time and memory than an object for each file. */
  private constructor(
    private readonly keys: string[],
    private readonly values: unknown[],
    private readonly stamps: number[] | Float64Array,
  ) {}

  static readonly EMPTY = new FileIndex([], [], []);

  get size(): number {
    return this.keys.length;
  }

  /** Runs a scan on top of this index. The index that comes back is this one if nothing changed. */
  reuse<Result>(scan: (cache: Cache) => Result): { result: Result; index: FileIndex } {
    const now = Date.now();
    const [keys, values, stamps]: [string[], unknown[], number[]] = [[], [], []];
    let isChanged = false;
    let next = 0;
    const result = scan(<Value>(key: string, path: string, read: () => Value): Value => {
      // The stamp is taken before the read, so a change between the two is seen next time.
      const stamp = stampOf(path, now);
      // Scans go in the same order each time, so the entry is nearly always the next one.
      const at = this.keys[next] === key ? next : this.positionOf(key);
      if (at !== -1) next = at + 1;
      if (!stamp) return read();
      const isSame = stamp.every((number, n) => number === this.stamps[at * STAMP_LENGTH + n]);
      const value = isSame ? (this.values[at] as Value) : read();
      isChanged ||= !isSame;
      keys.push(isSame ? (this.keys[at] ?? key) : key);
      values.push(value);
      stamps.push(stamp[0], stamp[1], stamp[2], stamp[3]);
      return value;
    });
    isChanged ||= keys.length !== this.size;
    return { result, index: isChanged ? new FileIndex(keys, values, stamps) : this };
  }

  private positions?: Map<string, number>;

  private positionOf(key: string): number {
    this.positions ??= new Map(this.keys.map((known, at) => [known, at]));
    return this.positions.get(key) ?? -1;
  }

  /** The number of entries, their stamps as doubles, and lines of `[keys, values]`. */
  toBytes(): Buffer {
    const header = Buffer.alloc(HEADER_BYTES);
    header.writeUInt32LE(this.size);
    const pieces = [header, Buffer.from(Float64Array.from(this.stamps).buffer)];
    for (let at = 0; at < this.size; at += VALUES_PER_LINE) {
      const line = [this.keys, this.values].map((list) => list.slice(at, at + VALUES_PER_LINE));
      pieces.push(Buffer.from(`${JSON.stringify(line)}\n`));
    }
    return Buffer.concat(pieces);
  }

  static fromBytes(bytes: Buffer): FileIndex {
    const stamps = new Float64Array(bytes.readUInt32LE() * STAMP_LENGTH);
    let start = HEADER_BYTES + bytes.copy(Buffer.from(stamps.buffer), 0, HEADER_BYTES);
    const [keys, values]: [string[], unknown[]] = [[], []];
    while (start < bytes.length) {
      const end = bytes.indexOf("\n", start);
      const line: [string[], unknown[]] = JSON.parse(bytes.toString("utf8", start, end));
      keys.push(...line[0]);
      values.push(...line[1]);
      start = end + 1;
    }
    return new FileIndex(keys, values, stamps);
  }
}

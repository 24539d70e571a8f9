// An index as bytes: sections, each after its length. First come the stamps as doubles, and the
// paths. Then, for each batch of values, their JSON and their keywords, one line to a value.
import type { FileIndex } from "./file-index";

export const FORMAT_VERSION = 2;
/** No string has to hold more values than this. */
const BATCH_SIZE = 1000;
const LENGTH_BYTES = 4;

/** Keywords are most of an index. As lines of one text, they need no parsing and no copying. */
type Value = { keywords?: string };

/** Piece by piece, so that the whole is never in memory a second time. */
export function* encodeIndex({ paths, stamps, values }: FileIndex): Generator<Buffer | string> {
  yield* section(Buffer.from(stamps.buffer));
  yield* section(paths.join("\0"));
  const all: Value[] = values();
  for (let at = 0; at < all.length; at += BATCH_SIZE) {
    const batch = all.slice(at, at + BATCH_SIZE);
    const bare = batch.map((value) => (value.keywords ? { ...value, keywords: "" } : value));
    yield* section(JSON.stringify(bare));
    yield* section(batch.map((value) => value.keywords ?? "").join("\n"));
  }
}

export function decodeIndex(bytes: Buffer): FileIndex {
  const [stamps = Buffer.of(), paths = Buffer.of(), ...batches] = sectionsOf(bytes);
  let values: Value[] | undefined;
  return {
    paths: paths.toString().split("\0"),
    stamps: new Float64Array(new Uint8Array(stamps).buffer),
    values() {
      values ??= parseValues(batches.splice(0));
      return values;
    },
  };
}

function parseValues(batches: Buffer[]): Value[] {
  const values: Value[] = [];
  for (let at = 0; at < batches.length; at += 2) {
    const keywords = String(batches[at + 1]).split("\n");
    JSON.parse(String(batches[at])).forEach((value: Value, row: number) => {
      if (keywords[row]) value.keywords = keywords[row];
      values.push(value);
    });
  }
  return values;
}

function section(content: Buffer | string): (Buffer | string)[] {
  const length = Buffer.alloc(LENGTH_BYTES);
  length.writeUInt32LE(Buffer.byteLength(content));
  return [length, content];
}

function* sectionsOf(bytes: Buffer): Generator<Buffer> {
  for (let at = 0; at < bytes.length; at += LENGTH_BYTES + bytes.readUInt32LE(at)) {
    yield bytes.subarray(at + LENGTH_BYTES, at + LENGTH_BYTES + bytes.readUInt32LE(at));
  }
}

// Turns a file's bytes into text, however an editor saved them.

export type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";

/** A file's text as it was saved, with its own line ends. */
export interface Decoded {
  encoding: Encoding;
  /** The byte-order mark, or "" if there is none. */
  bom: string;
  text: string;
}

export const LINE_END = /\r{1,2}\n|\r|\n/g;

/** Reads UTF-8, UTF-16 and Windows-1252. The text has no byte-order mark, and `\n` ends its lines. */
export function decodeText(bytes: Uint8Array): string {
  return normalizeLineEnds(decode(bytes).text);
}

export function normalizeLineEnds(text: string): string {
  return text.includes("\r") ? text.replace(LINE_END, "\n") : text;
}

const strictUtf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

export function decode(bytes: Uint8Array): Decoded {
  const first = bytes[0];
  const second = bytes[1];
  // Without a byte-order mark, UTF-16 shows itself by the zero half of its first ASCII character.
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) {
    return splitBom("utf-16le", decodeAs("utf-16le", bytes));
  }
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) {
    return splitBom("utf-16be", decodeAs("utf-16be", bytes));
  }
  try {
    return splitBom("utf-8", strictUtf8.decode(bytes));
  } catch {
    return splitBom("windows-1252", decodeAs("windows-1252", bytes));
  }
}

export function decodeAs(encoding: Encoding, bytes: Uint8Array): string {
  // Unless it streams, Node 20 reads Windows-1252 as Latin-1, which loses curly quotes and dashes.
  const stream = encoding === "windows-1252";
  return new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes, { stream });
}

function splitBom(encoding: Encoding, all: string): Decoded {
  // `ï»¿` is UTF-8's mark, read as Windows-1252.
  const bom = (encoding === "windows-1252" ? /^ï»¿/ : /^\uFEFF+/).exec(all)?.[0] ?? "";
  return { encoding, bom, text: all.slice(bom.length) };
}

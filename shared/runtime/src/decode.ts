// Turns a file's bytes into text, however an editor saved them.

/** Reads UTF-8, UTF-16 and Windows-1252. The text has no byte-order mark, and `\n` ends its lines. */
export function decodeText(bytes: Uint8Array): string {
  const text = decode(bytes).replace(/^\uFEFF+/, "");
  return text.includes("\r") ? text.replace(/\r{1,2}\n|\r/g, "\n") : text;
}

const strictUtf8 = new TextDecoder("utf-8", { fatal: true });

function decode(bytes: Uint8Array): string {
  const first = bytes[0];
  const second = bytes[1];
  // Without a byte-order mark, UTF-16 shows itself by the zero half of its first ASCII character.
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) {
    return new TextDecoder("utf-16le").decode(bytes);
  }
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) {
    return new TextDecoder("utf-16be").decode(bytes);
  }
  try {
    return strictUtf8.decode(bytes);
  } catch {
    return decodeWindows1252(bytes);
  }
}

function decodeWindows1252(bytes: Uint8Array): string {
  // Unless it streams, Node 20 reads this encoding as Latin-1, which loses curly quotes and dashes.
  return new TextDecoder("windows-1252").decode(bytes, { stream: true });
}

// Files that only save time. One that is damaged, unreadable or someone else's counts as absent.
const fs = require("node:fs");
const { join } = require("node:path");
const { crc32 } = require("node:zlib");

const CHECKSUM_BYTES = 4;

/**
 * @param {string[]} folders Tried in order.
 * @param {string} key
 * @returns {Generator<Buffer>} What each folder holds under the key.
 */
function* readCached(folders, key) {
  for (const folder of folders) {
    const stored = attempt(() => readOwnFile(join(folder, fileName(key))));
    if (!stored || stored.length < CHECKSUM_BYTES) continue;
    const data = stored.subarray(CHECKSUM_BYTES);
    if (stored.readUInt32BE() === checksum(key, data)) yield data;
  }
}

/**
 * @param {string[]} folders The first one that can be written to is used.
 * @param {string} key
 * @param {Buffer} data
 * @returns {void}
 */
function writeCached(folders, key, data) {
  const header = Buffer.alloc(CHECKSUM_BYTES);
  header.writeUInt32BE(checksum(key, data));
  for (const folder of folders) {
    const file = join(folder, fileName(key));
    const draft = `${file}.${process.pid}`;
    const written = attempt(() => {
      fs.mkdirSync(folder, { recursive: true, mode: 0o755 });
      fs.writeFileSync(draft, Buffer.concat([header, data]), { flag: "wx", mode: 0o600 });
      fs.renameSync(draft, file);
      return true;
    });
    if (written) return;
    attempt(() => fs.rmSync(draft, { force: true }));
  }
}

/**
 * A cached file is run as code, so it has to be one that only this user could have written.
 * @param {string} file
 * @returns {Buffer | undefined}
 */
function readOwnFile(file) {
  const descriptor = fs.openSync(file, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK);
  try {
    const stats = fs.fstatSync(descriptor);
    const trusted = stats.isFile() && stats.uid === process.getuid?.() && !(stats.mode & 0o022);
    return trusted ? fs.readFileSync(descriptor) : undefined;
  } finally {
    fs.closeSync(descriptor);
  }
}

/**
 * The key is part of the checksum, so two keys that share a file name cannot be confused.
 * @param {string} key
 * @param {Buffer} data
 * @returns {number}
 */
function checksum(key, data) {
  return crc32(key, crc32(data));
}

/**
 * @param {string} key
 * @returns {string}
 */
function fileName(key) {
  return crc32(key).toString(16);
}

/**
 * @template T
 * @param {() => T} action
 * @returns {T | undefined} Nothing, if the file system refused.
 */
function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

module.exports = { readCached, writeCached };

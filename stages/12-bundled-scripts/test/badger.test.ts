import { execFileSync } from "node:child_process";
import { mkdtempSync, symlinkSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";

const script = join(import.meta.dirname, "../.petite/skills/badger/scripts/sha256.sh");
const which = (name) =>
  execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim();

test("the script needs no sha256sum, which macOS lacks", () => {
  const bin = mkdtempSync(join(homedir(), "bin-"));
  for (const name of ["cut", "dirname"]) symlinkSync(which(name), join(bin, name));
  const shasum = `#!${process.execPath}
    const hash = require("node:crypto").createHash("sha" + process.argv[3]);
    console.log(hash.update(require("node:fs").readFileSync(0)).digest("hex") + "  -");`;
  writeFileSync(join(bin, "shasum"), shasum, { mode: 0o755 });
  const output = execFileSync(which("bash"), [script], { env: { PATH: bin }, encoding: "utf8" });
  expect(output).toBe("4158bc93\n");
});

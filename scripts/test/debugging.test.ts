import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "@petite/launcher";
import { describe, expect, test } from "vitest";
import { recipesOf, scratch } from "./support";

describe("--keep", () => {
  const env = { TMPDIR: scratch() };
  const just = (...args) => recipesOf(ROOT).with({ env }, "check", ...args);
  const kept = () => readdirSync(env.TMPDIR).filter((name) => name.startsWith("petite-check-"));
  const agent = ["12", "--stage", "11"];
  let folder = "";

  test("keeps the project of the failure, and no other", () => {
    const { stdout, status } = just(...agent, "--only", "runs-script", "--keep");
    expect(status).toBe(1);
    expect(kept()).toHaveLength(1);
    expect(stdout).toMatch(new RegExp(`Replay it: .* 12 --stage 11 --replay .*${kept()[0]}`));
    folder = join(env.TMPDIR, kept()[0]);
    expect(existsSync(join(folder, "project/.petite/skills"))).toBe(true);
  });

  test("the replay has the same replies, each time", () => {
    for (const _ of [1, 2]) {
      const { stdout, stderr, status } = just(...agent, "--replay", folder);
      expect([stdout, status]).toEqual([expect.stringMatching(/^answer-\w+\n$/), 0]);
      expect(stderr).toContain("[tool] Bash failed");
      expect(JSON.parse(readFileSync(join(folder, "last-run/requests.json")))).toHaveLength(2);
    }
  });

  test("with --inspect, the agent waits for a debugger", async () => {
    const args = [join(ROOT, "bin/petite-course.cjs"), "check", ...agent, "--replay", folder];
    const child = spawn(process.execPath, [...args, "--inspect"], {
      env: { ...process.env, NODE_OPTIONS: "--inspect-port=0" },
    });
    let stderr = "";
    child.stderr.on("data", (text) => {
      stderr += text;
      if (stderr.includes("ws://")) child.kill();
    });
    // `close` comes only once the agent has let go of the pipes too.
    await once(child, "close");
    expect(stderr).toContain("Debugger listening");
  });

  test.each([undefined, "{", "null", '{"version":2}'])("a recording of %j is refused", (text) => {
    const other = scratch();
    if (text) writeFileSync(join(other, "replay.json"), text);
    const { stderr, status } = just(...agent, "--replay", other);
    expect([stderr, status]).toEqual([expect.stringMatching(/no run to replay.*\n {2}fix: /), 2]);
  });
});

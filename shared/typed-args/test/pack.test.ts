// Packs the library and uses the tarball from a plain Node project, offline.
import { execFileSync } from "node:child_process";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { afterAll, expect, it } from "vitest";

const library = resolve(import.meta.dirname, "..");
const tools = resolve(library, "../../node_modules/.bin");
const folder = mkdtempSync(join(tmpdir(), "typed-args-pack-"));
afterAll(() => rmSync(folder, { recursive: true }));

const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: "utf8" });

const PROGRAM = `
import { defineCommand, parseArguments } from "@petite/typed-args";
import schema from "@petite/typed-args/schema";
import { readTypedSkillMetadataResult } from "@petite/typed-args/skills";

const command = defineCommand({
  arguments: {
    channel: { type: "enum", values: ["stable", "beta"], default: "stable" },
    "registry.port": { type: "number", required: true },
    tags: { type: "string-list", ui: { visibleWhen: (values) => values.channel === "beta" } },
  },
});
const result = parseArguments(command, "--registry-port 80");
if (result.status === "ok") {
  const channel: "stable" | "beta" = result.values.channel;
  const port: number = result.values.registry.port;
  // @ts-expect-error: it may be unset
  const tags: string[] = result.values.tags;
  console.log(channel, port, tags, schema.title, readTypedSkillMetadataResult("SKILL.md").status);
}
`;

function pack() {
  const copy = join(folder, "library");
  const isSource = (path) => !["node_modules", "dist"].includes(basename(path));
  cpSync(library, copy, { recursive: true, filter: isSource });
  symlinkSync(join(library, "node_modules"), join(copy, "node_modules"));
  const env = { ...process.env, PATH: `${tools}:${process.env.PATH}` };
  execFileSync("pnpm", ["pack", "--out", join(folder, "library.tgz")], { cwd: copy, env });
}

function install(project) {
  const installed = join(project, "node_modules/@petite/typed-args");
  mkdirSync(installed, { recursive: true });
  run(installed, "tar", "-xzf", join(folder, "library.tgz"), "--strip-components=1");
  const { dependencies } = JSON.parse(readFileSync(join(installed, "package.json"), "utf8"));
  for (const name of Object.keys(dependencies)) {
    symlinkSync(join(library, "node_modules", name), join(project, "node_modules", name));
  }
}

it("can be imported, with its types, from a packed tarball", () => {
  const project = join(folder, "project");
  pack();
  install(project);
  writeFileSync(join(project, "main.mts"), PROGRAM);
  writeFileSync(join(project, "SKILL.md"), "---\narguments: { x: { type: string } }\n---\n");
  run(project, join(tools, "tsc"), "--strict", "--module", "nodenext", "main.mts");
  expect(run(project, process.execPath, "main.mjs")).toBe(
    "stable 80 undefined Typed skill arguments ok\n",
  );
});

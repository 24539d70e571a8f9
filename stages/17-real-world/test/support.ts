// A temporary project and home folder, for tests that run the agent in this process.
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { joinParts } from "@petite/runtime";
import { scanSkills } from "@petite/skills";
import { onTestFinished } from "vitest";
import { findSkills, prepareTurn } from "../src/agent";

export const skillText = (name: string, body = "Do it.", more = "") =>
  `---\nname: ${name}\ndescription: About ${name}.\n${more}---\n\n${body}\n`;

/** Paths are from the project, which is `repo/app`. `~/` is the home folder. No file has a run bit. */
export function project(files: Record<string, string | Uint8Array>) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "petite-17-")));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const places = { projectDir: join(root, "repo/app"), homeDir: join(root, "home") };
  const at = (path: string) => join(places.projectDir, path.replace(/^~/, "../../home"));
  const write = (path: string, content: string | Uint8Array) => {
    mkdirSync(dirname(at(path)), { recursive: true });
    writeFileSync(at(path), content);
  };
  for (const [path, content] of Object.entries({ "../.git": "", ...files })) write(path, content);
  const turn = (prompt: string, catalogBudget?: number, firstPrompt?: string) =>
    prepareTurn({ ...places, prompt, catalogBudget, firstPrompt });
  const find = (paths?: string[]) => findSkills(places, scanSkills(places, paths));
  return {
    at,
    write,
    turn,
    find,
    names: () => find().skills.map(({ name }) => name),
    async callSkill(args: object) {
      const [tool] = turn("hi").tools ?? [];
      return joinParts(await tool.run(args, { history: [], emit() {} }));
    },
    sent: (prompt: string) => joinParts(turn(prompt).user),
  };
}

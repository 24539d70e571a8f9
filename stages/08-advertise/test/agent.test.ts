import { rmSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { makeProject } from "@petite/harness";
import { expect, test } from "vitest";
import { prepareTurn } from "../src/agent";
import { discoverSkills } from "../src/discover";
import { parseFrontmatter } from "../src/frontmatter";
import { loadSkill } from "../src/load";
import { validateFields } from "../src/validate";

const skill = (name) => ({ name, description: `About ${name}.`, body: "Hidden." });
const turnIn = (skills, files) =>
  prepareTurn({ prompt: "hi", ...makeProject(homedir(), skills, files) });

test("the catalog is sorted by name, and stray files are no skills", () => {
  const files = { ".petite/skills/README.md": "Notes", ".petite/skills/.git/HEAD": "" };
  expect(turnIn([skill("b"), skill("a-2"), skill("a")], files)).toMatchObject({
    system: [
      {
        level: "catalog",
        text: "You have access to the following skills:\n\n- a: About a.\n- a-2: About a-2.\n- b: About b.",
      },
    ],
    events: [{ type: "advertised", count: 3 }],
    diagnostics: [],
  });
});

test("a folder without a SKILL.md is reported", () => {
  expect(turnIn([], { ".petite/skills/a/notes.md": "" }).diagnostics).toMatchObject([
    { file: ".petite/skills/a/SKILL.md", cause: "the file cannot be read (ENOENT)" },
  ]);
});

test("a file in place of the skills folder is reported", () => {
  expect(turnIn([], { ".petite/skills": "" }).diagnostics).toMatchObject([
    { file: ".petite/skills", cause: "the folder cannot be listed (ENOTDIR)" },
  ]);
});

test("a skill that is deleted after loading fails clearly when it is read", () => {
  const { projectDir } = makeProject(homedir(), [skill("a")]);
  const load = (file) => loadSkill(file, parseFrontmatter, validateFields);
  const [loaded] = discoverSkills(projectDir, load).skills;
  expect(loaded.read().body).toBe("Hidden.");
  rmSync(join(projectDir, loaded.file.path));
  expect(loaded.read).toThrow(".petite/skills/a/SKILL.md: the file cannot be read");
});

import { rmSync, symlinkSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { joinParts } from "@petite/runtime";
import { describe, expect, test, vi } from "vitest";
import { callSkill, project, skill } from "../../13-skill-tool/test/support";
import { prepareTurn } from "../src/agent";
import { cached } from "../src/cache";

const toast = skill("toast", "Raise a glass <$ARGUMENTS>.", "when_to_use: wedding");
const flat = (name) => `---\nname: ${name}\ndescription: Flat.\n---\nLie flat.\n`;
const winnerOf = (turn) => turn.events.find(({ type }) => type === "routed")?.winner;

test("a routed body follows the catalog, and none of the prompt enters the system message", () => {
  const { ask } = project(prepareTurn, toast);
  const turn = ask("For the wedding");
  expect(turn.system.map(({ level }) => level)).toEqual(["catalog", "body"]);
  expect(turn.system[1].text).toMatch(/^Skill: toast .*\n\nRaise a glass <>\.$/);
  expect(ask("Thanks").system.map(({ level }) => level)).toEqual(["catalog"]);
});

test("the Skill tool does not send a body that the router has added", async () => {
  const turn = project(prepareTurn, toast).ask("For the wedding");
  const history = [{ role: "system", parts: turn.system }];
  expect(joinParts(await callSkill(turn, { name: "toast" }, { history }))).toContain("already");
});

test("without triggers there is no routing to report", () => {
  const turn = project(prepareTurn, skill("fox", "Echo.")).ask("fox");
  expect(turn.events).toEqual([{ type: "advertised", count: 1 }]);
});

test("a skill that is not for the user can be routed to", () => {
  const lore = skill("lore", "Old tales.", "when_to_use: tales\nuser-invocable: false");
  expect(winnerOf(project(prepareTurn, lore).ask("Any tales?"))).toBe("lore");
});

describe("flat files", () => {
  test("load however they were saved, and other files are passed over in silence", () => {
    const turn = project(prepareTurn, {
      ".petite/skills/plank.md": Buffer.from(`\uFEFF${flat("plank")}`, "utf16le"),
      ".petite/skills/README.md": "# Skills\n",
      ".petite/skills/.draft.md": flat("draft"),
      ".petite/skills/notes.txt": flat("notes"),
    }).ask("/plank");
    expect(joinParts(turn.user)).toBe("Skill: plank (located at .petite/skills)\n\nLie flat.");
    expect(turn.events[0]).toEqual({ type: "advertised", count: 1 });
    expect(turn.diagnostics).toEqual([]);
  });

  test("are skipped with a reason when misnamed, unreadable or beaten by a folder", () => {
    const { ask, dir } = project(prepareTurn, toast, {
      ".petite/skills/board.md": flat("plank"),
      ".petite/skills/toast.md": flat("toast"),
    });
    symlinkSync("nowhere", join(dir, ".petite/skills/gone.md"));
    const causes = ask("Hello").diagnostics.map(({ file, cause }) => `${file}: ${cause}`);
    expect(causes.sort()).toEqual([
      expect.stringMatching(/board\.md: the name is "plank"/),
      expect.stringMatching(/gone\.md: the file cannot be read/),
      expect.stringMatching(/toast\.md: .*toast\/SKILL\.md has the same name/),
    ]);
  });
});

describe("the cache", () => {
  const fileIn = ({ dir }) => ({ projectDir: dir, path: "a.md", expectedName: "a" });

  test("loads a file once, and again when it changes, even to the same size", () => {
    const place = project(prepareTurn, { "a.md": "one" });
    utimesSync(join(place.dir, "a.md"), 1, 1);
    const load = vi.fn(() => ({ skills: [], diagnostics: [] }));
    const loadCached = cached(load);
    expect(loadCached(fileIn(place))).toBe(loadCached(fileIn(place)));
    expect(load).toHaveBeenCalledTimes(1);
    place.write({ "a.md": "two" });
    loadCached(fileIn(place));
    expect(load).toHaveBeenCalledTimes(2);
  });

  test("keeps projects apart, and keeps nothing for a missing file", () => {
    const [one, two] = [1, 2].map(() => project(prepareTurn, { "a.md": "same" }));
    const empty = project(prepareTurn);
    const load = vi.fn(() => ({ skills: [], diagnostics: [] }));
    [one, two, one, two, empty, empty].map(fileIn).forEach(cached(load));
    const loadedIn = load.mock.calls.map(([file]) => file.projectDir);
    expect(loadedIn).toEqual([one.dir, two.dir, empty.dir, empty.dir]);
  });

  test("lets the next turn see a skill that was edited, added or removed", () => {
    const { ask, write, dir } = project(prepareTurn, toast);
    expect(winnerOf(ask("wedding"))).toBe("toast");
    write(skill("toast", "Butter it.", "when_to_use: breakfast"));
    expect(winnerOf(ask("wedding"))).toBeUndefined();
    expect(joinParts(ask("breakfast").system)).toContain("Butter it.");
    write(skill("eggs", "Boil them.", "when_to_use: breakfast"));
    expect(winnerOf(ask("breakfast"))).toBe("eggs");
    rmSync(join(dir, ".petite/skills/eggs"), { recursive: true });
    expect(winnerOf(ask("breakfast"))).toBe("toast");
  });
});

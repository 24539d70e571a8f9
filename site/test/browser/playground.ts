// The playground, as a visitor uses it.
import { expect, test } from "vitest";
import { MARKUP } from "./course-copy";
import { findings } from "./pages";

const skill = (name, fields, body = "Hoot.") =>
  `---\nname: ${name}\ndescription: A bird.\n${fields}\n---\n${body}\n`;

async function addFile(page, name, text) {
  await page.getByLabel("New skill or file").fill(name);
  await page.getByRole("button", { name: "Add", exact: true }).click();
  if (text) await page.locator("#file-text").fill(text);
}

const textOf = async (page, selector) => (await page.locator(selector).allInnerTexts()).join("\n");

export function playgroundTests(site) {
  test("shows each edit at once, even one of the same size to an agent that caches", async () => {
    const page = await site.open("playground.html?stage=16");
    await addFile(page, "owl", skill("owl", ""));
    await page.locator("#prompt").fill("/owl");
    expect(await textOf(page, ".verdict")).toContain("Active: owl");
    expect(await textOf(page, ".part.level-body")).toMatch(/~\d+ tokens[\s\S]*Hoot\./);
    await page.locator("#file-text").fill(skill("owl", "").replace("bird", "hawk"));
    expect(await textOf(page, ".part.level-catalog")).toContain("- owl: A hawk.");

    await page.getByLabel("Stage", { exact: true }).selectOption("08");
    expect(await textOf(page, ".verdict")).toContain("No skill is active");
    expect(await textOf(page, ".part.level-catalog")).toContain("- owl: A hawk.");
    await page.getByRole("button", { name: "Delete" }).click();
    expect(await textOf(page, ".part.level-catalog")).not.toContain("owl");
    await page.getByRole("button", { name: "Delete" }).click();
    expect(await textOf(page, ".part.level-catalog")).toBe("");
    await page.getByRole("button", { name: "Back to the samples" }).click();
    expect(await textOf(page, ".part.level-catalog")).toContain("- rabbit:");
  });

  test("shows the score of every candidate, and warns of a broken skill", async () => {
    const page = await site.open("playground.html?stage=16");
    await addFile(page, "owl", skill("owl", "when_to_use: night flight"));
    await addFile(page, "lark.md", skill("lark", "when_to_use: dawn chorus\npriority: 2"));
    await addFile(page, "crow", "---\ndescription: Use when: never\n---\n");
    await page.locator("#prompt").fill("a night flight until dawn");
    const rows = await page.locator(".routing tbody tr").allInnerTexts();
    expect(rows.slice(0, 2)).toEqual(["owl\t3\t0\tnight flight", "lark\t1\t2\tdawn"]);
    expect(rows.at(-1)).toMatch(/\t0\t.*\tnothing$/);
    expect(await textOf(page, ".verdict")).toMatch(/Active: owl.*router/);
    expect(await textOf(page, ".problem")).toMatch(/crow\/SKILL\.md[\s\S]*fix:/);
    expect(await findings(page)).toEqual([]);
    await page.setViewportSize({ width: 360, height: 740 });
    await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });

  test("hides secrets, and makes no request for help or for a wrong value", async () => {
    const page = await site.open("playground.html?stage=15");
    const fields =
      "arguments:\n  key:\n    type: string\n    sensitive: true\n  count:\n    type: number";
    await addFile(page, "owl", skill("owl", fields, "Use {args.key}."));
    await page.locator("#prompt").fill("/owl --key hunter2hunter2");
    expect(await textOf(page, ".outcome")).toContain("[secret]");
    await page.getByRole("button", { name: "Show JSON" }).click();
    expect(await page.locator(".outcome").textContent()).not.toContain("hunter2");

    for (const [prompt, selector, text] of [
      ["/owl --help", ".reply", "--count"],
      ["/owl --count many", ".problem", "count"],
      [" ", ".problem", "the prompt is empty"],
    ]) {
      await page.locator("#prompt").fill(prompt);
      expect(await textOf(page, selector)).toContain(text);
      expect(await page.locator(".request").count()).toBe(0);
    }
  });

  test("keeps whatever is typed as text, and refuses a path that cannot be", async () => {
    const page = await site.open("playground.html?stage=10");
    await addFile(page, "owl", skill("owl", "", `${MARKUP} $ARGUMENTS`));
    await page.locator("#prompt").fill(`/owl ${MARKUP}`);
    expect(await textOf(page, ".part.level-body pre")).toContain(`${MARKUP} ${MARKUP}`);
    await addFile(page, "<img src=x onerror=ran=1>");
    expect(await textOf(page, ".decision .problem")).toContain("<img src=x onerror=ran=1>");
    expect(await page.evaluate(() => window.ran)).toBeUndefined();

    for (const name of ["", "../up", "owl", "owl/SKILL.md/below"]) {
      await addFile(page, name);
      expect(await page.getByRole("alert").count()).toBe(1);
    }
  });
}

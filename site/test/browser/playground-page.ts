// What a visitor does in the playground.

export function skill(name, fields, body = "Respond with exactly: Hoot.") {
  return `---\nname: ${name}\ndescription: A bird.\n${fields}\n---\n${body}\n`;
}

export function press(page, name) {
  return page.getByRole("button", { name, exact: true }).click();
}

export function chooseStage(page, id) {
  return page.getByLabel("Stage", { exact: true }).selectOption(id);
}

export function openFile(page, path) {
  return page.getByLabel("File", { exact: true }).selectOption(`.petite/skills/${path}`);
}

export async function addFile(page, name, text) {
  await page.getByLabel("New skill or file").fill(name);
  await press(page, "Add");
  if (text) await write(page, text);
}

export async function write(page, text) {
  await page.locator(".cm-content").press("ControlOrMeta+A");
  await page.keyboard.insertText(text);
}

/** The text of all that matches, once the run has caught up with what was typed. */
export async function shown(page, selector) {
  await page.waitForSelector('.playground[aria-busy="false"]');
  return (await page.locator(selector).allTextContents()).join("\n");
}

export async function answerTo(page, prompt) {
  if (prompt) await page.locator("#prompt").fill(prompt);
  return shown(page, ".answer :is(pre, p)");
}

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { editTool } from "../src/tools/edit";
import { folder } from "./support";

function editing(file, old_string, new_string, replace_all) {
  const projectDir = folder({ file });
  return {
    run: () =>
      editTool.run({ file_path: "file", old_string, new_string, replace_all }, { projectDir }),
    bytes: () => readFileSync(join(projectDir, "file")),
  };
}

test.each([
  ["a b c", "b", "$& $1", false, "a $& $1 c"],
  ["a.c abc", "a.c", "", false, " abc"],
  ["aaaaa", "aa", "b", true, "bba"],
  ["\uFEFFa\r\nb\r\nc\n", "a\nb", "x\ny\nz", false, "\uFEFFx\r\ny\r\nz\r\nc\n"],
  ["a\r\nb\r\n", "\nb\n", "\n", false, "a\r\n"],
])("in %j, %j becomes %j", (file, old, replacement, all, wanted) => {
  const { run, bytes } = editing(file, old, replacement, all);
  run();
  expect(bytes().toString()).toBe(wanted);
});

test.each([
  ["a b", "c", /is not in it/],
  ["a a", "a", /occurs 2 times/],
  ["aaa", "aa", /occurs 2 times/],
  ["new", "new", /equals new_string/],
  [Buffer.from([0x61, 0xe9]), "a", /not UTF-8/],
  ["a\0", "a", /not UTF-8/],
])("%j is left alone when asked for %j", (file, old, message) => {
  const { run, bytes } = editing(file, old, "new");
  expect(run).toThrow(message);
  expect(bytes()).toEqual(Buffer.from(file));
});

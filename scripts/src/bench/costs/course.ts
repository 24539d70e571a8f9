// What the course's commands do with a learner's files.
import assert from "node:assert";
import { diffSnapshots } from "../../course/diff";
import { readProgram, type Snapshot, writeSnapshot } from "../../course/snapshot";
import type { Cost } from "../cost";

function program(files: number, word: string): Snapshot {
  const text = `${"// A line that stays.\n".repeat(50)}export const word = "${word}";\n`;
  const paths = Array.from({ length: files }, (_, index) => `src/file-${index}.ts`);
  return new Map(paths.map((path) => [path, { text, executable: false }]));
}

export default [
  {
    name: "`diff mine`, by files in the workspace",
    size: 100,
    prepare(files, dir) {
      writeSnapshot(program(files, "mine"), dir);
      const solution = program(files, "ours");
      return () => assert.equal(diffSnapshots(readProgram(dir), solution).length, files);
    },
  },
] satisfies Cost[];

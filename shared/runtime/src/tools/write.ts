// The Write tool.
import { resolve } from "node:path";
import type { Tool } from "../tool";
import { fileError } from "./file-errors";
import { writeSpec } from "./specs";
import { writeAtomically } from "./write-atomically";

export interface WriteArguments {
  file_path: string;
  content: string;
}

export const writeTool: Tool<WriteArguments> = {
  ...writeSpec,
  run({ file_path, content }, { projectDir }) {
    try {
      writeAtomically(resolve(projectDir, file_path), content);
    } catch (error) {
      throw fileError("write", file_path, error);
    }
    const text = `Wrote ${Buffer.byteLength(content)} bytes to ${file_path}`;
    return [{ level: "tool-result", text }];
  },
};

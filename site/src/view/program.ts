// A stage's program or a package, as the Source page shows it.
import packages from "@generated/packages.js";
import type { Token } from "../course";
import { highlightedAt, loadSources, type Row, rowsOf, textOf } from "./sources";

export interface SourceFile {
  paths: string[];
  path: string;
  text: string;
  rows: Row[];
}

const USUAL_FILES = ["src/agent.ts", "src/main.ts", "src/index.ts"];

/** `name` is a stage's id or a package's folder. Opens its main file if it has no `wanted`. */
export async function openSource(name: string, wanted?: string): Promise<SourceFile> {
  const files = await filesOf(name);
  const paths = Object.keys(files);
  const path = [wanted, ...USUAL_FILES].find((one) => one && paths.includes(one)) ?? paths[0] ?? "";
  const file = files[path] ?? "";
  const lines = typeof file === "string" ? await highlight(path, file) : file;
  return { paths, path, text: textOf(lines), rows: rowsOf(lines) };
}

async function filesOf(name: string): Promise<Record<string, string | Token[][]>> {
  const load = packages[name];
  return load ? (await load()).default : highlightedAt(await loadSources(), name);
}

/** The packages are too large to highlight in the build. */
async function highlight(path: string, text: string): Promise<Token[][]> {
  const { tokenizerFor } = await import("../workbench/editor/languages");
  return (await tokenizerFor(path))(text);
}

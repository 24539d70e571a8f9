// The learner's files against our solution, as highlighted rows.
import type { Files } from "../course";
import { type FileChange, type Highlighted, highlightedChanges } from "../view/sources";
import { tokenizerFor } from "./editor/languages";

export async function changesFrom(mine: Files, ours: Files): Promise<FileChange[]> {
  const paths = Object.keys({ ...mine, ...ours }).filter((path) => mine[path] !== ours[path]);
  const highlight = async (files: Files): Promise<Highlighted> => {
    const present = paths.filter((path) => path in files);
    const entries = present.map(async (path) => [
      path,
      (await tokenizerFor(path))(files[path] ?? ""),
    ]);
    return Object.fromEntries(await Promise.all(entries));
  };
  return highlightedChanges(await highlight(mine), await highlight(ours));
}

// Spares a scan its walk, which with thousands of skills costs more than loading them from a cache.
import { existsSync, realpathSync } from "node:fs";
import { resolve } from "node:path";
import type { Cache } from "./cache";
import { type FoundFile, type FoundFiles, findSkillFiles, listingOf } from "./walk";

type Row = [path: string, expectedName: string, folder: string, real: string, isRegular: boolean];

export function cachedWalk(
  projectDir: string,
  folders: readonly string[],
  cache?: Cache,
): FoundFiles {
  if (!cache?.walk) return findSkillFiles(projectDir, folders, undefined, cache);
  // No listing says which skills folders there are, or where they lead.
  const starts = folders.map((folder) => {
    const path = resolve(projectDir, folder);
    return [folder, existsSync(path) && realpathSync(path)];
  });
  const list = (path: string): string => {
    try {
      return listingOf(resolve(projectDir, path));
    } catch {
      // No listing looks like this, so the walk is done again, and reports the error.
      return "unreadable";
    }
  };
  let found: FoundFiles | undefined;
  const stored = cache.walk(JSON.stringify(starts), list, () => {
    found = findSkillFiles(projectDir, folders, undefined, cache);
    const { files, isFromListings } = found;
    return isFromListings ? () => JSON.stringify(files.map(rowOf)) : undefined;
  });
  if (found) return found;
  const files = (JSON.parse(stored ?? "[]") as Row[]).map((row) => fileOf(row, projectDir));
  return { files, diagnostics: [], isFromListings: true };
}

function rowOf({ path, expectedName, folder, real, isRegular }: FoundFile): Row {
  return [path, expectedName, folder, real, isRegular];
}

function fileOf([path, expectedName, folder, real, isRegular]: Row, projectDir: string): FoundFile {
  return { projectDir, path, expectedName, folder, real, isRegular };
}

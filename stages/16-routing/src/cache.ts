// A conversation looks for skills on every turn. Only a file that has changed is loaded again.
import { statSync } from "node:fs";
import { resolve } from "node:path";
import type { LoadResult, SkillFile } from "@petite/stage-08/skill";

type Load = (file: SkillFile) => LoadResult;

export function cached(load: Load): Load {
  const loaded = new Map<string, { stamp: string; result: LoadResult }>();
  return (file) => {
    const key = `${file.projectDir}\0${file.path}`;
    const stamp = stampOf(file);
    const known = loaded.get(key);
    if (known && known.stamp === stamp) return known.result;
    const result = load(file);
    if (stamp) loaded.set(key, { stamp, result });
    return result;
  };
}

/** A file that cannot be examined has no stamp. Loading it will say what is wrong. */
function stampOf({ projectDir, path }: SkillFile): string | undefined {
  try {
    const { size, mtimeMs, ctimeMs } = statSync(resolve(projectDir, path));
    return `${size} ${mtimeMs} ${ctimeMs}`;
  } catch {
    return undefined;
  }
}

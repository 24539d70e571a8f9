// Bundles every stage's real `prepareTurn` for the browser, over files that live in memory.
import { join } from "node:path";
import { build } from "esbuild";

export async function bundleAgents(
  siteDir: string,
  sourceDirs: Record<string, string>,
): Promise<string> {
  const ids = Object.keys(sourceDirs);
  const entry = [
    ...ids.map((id) => `import { prepareTurn as stage${id} } from "@petite/stage-${id}/agent";`),
    `export const agents = { ${ids.map((id) => `"${id}": stage${id}`).join(", ")} };`,
    'export { mount } from "node:fs";',
  ];
  const { outputFiles } = await build({
    stdin: { contents: entry.join("\n"), resolveDir: siteDir },
    absWorkingDir: siteDir,
    alias: {
      ...Object.fromEntries(ids.map((id) => [`@petite/stage-${id}`, sourceDirs[id]])),
      "node:fs": join(siteDir, "src/playground/memory-fs.ts"),
      "node:path": "pathe",
    },
    bundle: true,
    format: "esm",
    minify: true,
    write: false,
  });
  return outputFiles.map((file) => file.text).join("");
}

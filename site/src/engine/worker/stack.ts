// Reads an error's stack, in any browser's format, for the lines of the learner's own files.
import { type Problem, WORKSPACE } from "../protocol";

const FRAME = new RegExp(
  `^(?:\\s*at (?:async )?(?:(.*) \\()?|(?:async\\*)?(.*)@)file://${WORKSPACE}/(\\S+?):(\\d+):\\d+`,
  "gm",
);
const MAX_FRAMES = 10;

/** The name by which a stack and `import.meta.url` know a learner's file. */
export function urlOf(path: string): string {
  return `file://${WORKSPACE}/${path.split("/").map(encodeURIComponent).join("/")}`;
}

export function describeError(error: unknown): { text: string; problem?: Problem } {
  if (!(error instanceof Error)) return { text: `Uncaught ${String(error)}` };
  const message = `${error.name}: ${error.message}`;
  const frames = [...(error.stack ?? "").matchAll(FRAME)]
    .slice(0, MAX_FRAMES)
    .map(([, inChrome, inOthers, path = "", line]) => ({
      name: (inChrome ?? inOthers ?? "").replace(/^(Object\.|eval$)|\/<$/, ""),
      path: decodeURIComponent(path),
      line: Number(line),
    }));
  const lines = frames.map(({ name, path, line }) =>
    name ? `    at ${name} (${path}:${line})` : `    at ${path}:${line}`,
  );
  const [first] = frames;
  return {
    text: [message, ...lines].join("\n"),
    problem: first && { path: first.path, line: first.line, message },
  };
}

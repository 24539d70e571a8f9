// Lists all that a module takes from outside itself, so that a test can hold it to an allow-list.
// A list of forbidden names would miss the next way of writing a file or opening a socket.
import { transformSync } from "esbuild";

const RESERVED = new Set(
  `await break case catch class const continue debugger default delete do else enum export extends
  false finally for function if import in instanceof new null return super switch this throw true
  try typeof undefined var void while with`.split(/\s+/),
);

/** Each global as `fetch`, and each import as `node:fs#readFileSync`. Types do not count. */
export function capabilitiesOf(source: string): string[] {
  // esbuild replaces a defined name only where it is global, so defining every word marks those.
  const words = (source.match(/[A-Za-z_$][\w$]*/g) ?? []).filter((word) => !RESERVED.has(word));
  const { code } = transformSync(source, {
    loader: "ts",
    define: Object.fromEntries(words.map((word) => [word, `GLOBAL__${word}`])),
    tsconfigRaw: { compilerOptions: { verbatimModuleSyntax: true } },
  });
  const globals = [...code.matchAll(/\bGLOBAL__([\w$]+)/g)].map(([, name]) => name);
  const imports = [
    ...code.matchAll(/^(?:import|export) (?:([\w$\s,*{}]+) from )?"([^"]+)";/gm),
  ].flatMap(([, clause = "*", id]) => namesIn(clause).map((name) => `${id}#${name}`));
  // These reach further without naming anything: `flag: "w"` makes even readFileSync empty a file.
  const loopholes = code.match(/\bimport(?=\(|\.meta)|\.constructor\b|\bflag(?=: "[wa])/g) ?? [];
  return [...new Set([...imports, ...globals, ...loopholes])];
}

/** `fs, { a as b }` gives `default` and `a`. */
function namesIn(clause: string): string[] {
  const [whole, named = ""] = clause.split(/[{}]/);
  const names = named.split(",").flatMap((entry) => entry.match(/[\w$]+/) ?? []);
  if (whole.includes("*")) return ["*", ...names];
  return whole.trim() ? ["default", ...names] : names;
}

import fc from "fast-check";
import { expect, test } from "vitest";
import { rewriteBundledPaths } from "../src/bundled-paths";

const bundled = ["scripts", "scripts/", "scripts/go.sh", "references", "references/café.md"];
const rewrite = (body) => rewriteBundledPaths(body, "@", (path) => bundled.includes(path));

test.each([
  ["`./scripts/go.sh --all`", "`@/scripts/go.sh --all`"],
  ["Run scripts/go.sh. Or scripts/go.sh...", "Run @/scripts/go.sh. Or @/scripts/go.sh..."],
  ["[it](references/café.md#top)", "[it](@/references/café.md#top)"],
  ["--file=scripts/go.sh", "--file=@/scripts/go.sh"],
  ["**scripts/go.sh**, or scripts/go.sh?", "**@/scripts/go.sh**, or @/scripts/go.sh?"],
  ["Look in scripts/.", "Look in @/scripts/."],
  ["scripts/*.sh scripts/test_*.py", "@/scripts/*.sh @/scripts/test_*.py"],
  ["references/{a,b}.md scripts/$0.sh", "@/references/{a,b}.md @/scripts/$0.sh"],
  ["[a](https://example.com) scripts/go.sh", "[a](https://example.com) @/scripts/go.sh"],
])("%s is rewritten", (body, rewritten) => {
  expect(rewrite(body)).toBe(rewritten);
});

test.each([
  "scripts/build.sh",
  "scripts/go.sh.bak",
  "**scripts/build.sh**",
  "<code>scripts/build</code>",
  "assets/*.svg",
  "tools/scripts/go.sh",
  "my-scripts/go.sh",
  "../scripts/go.sh",
  "/scripts/go.sh",
  "$ROOT/scripts/go.sh",
  "https://example.com/?file=scripts/go.sh",
])("%s is left alone", (body) => {
  expect(rewrite(body)).toBe(body);
});

test("a path that climbs out of the skill is left alone, whatever is there", () => {
  expect(rewriteBundledPaths("scripts/../../x", "@", () => true)).toBe("scripts/../../x");
});

const pieces = [
  "scripts/",
  "go.sh",
  "x",
  "./",
  "/",
  ".",
  " ",
  "`",
  "*",
  "(",
  ")",
  "\n",
  "http://",
  "$&",
];
const bodies = fc.string({ unit: fc.constantFrom(...pieces), size: "medium" });

test("a skill that bundles nothing keeps its body", () => {
  fc.assert(fc.property(bodies, (body) => rewriteBundledPaths(body, "@", () => false) === body));
});

test("only the start of a path ever changes", () => {
  const bare = (text) => text.replace(/(@\/|\.\/)+(?=scripts)/g, "");
  fc.assert(fc.property(bodies, (body) => bare(rewrite(body)) === bare(body)));
});

test("rewriting twice is the same as rewriting once", () => {
  fc.assert(fc.property(bodies, (body) => rewrite(rewrite(body)) === rewrite(body)));
});

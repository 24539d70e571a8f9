// The rewriting that lets the browser's worker stop a loop. It needs no browser.
import { expect, test } from "vitest";
import { guardLoops } from "../src/engine/guard-loops";

test.each([
  ["while (a) {}", "while (__turn(),a) {}"],
  ["do {} while /* c */ (f(a));", "do {} while /* c */ (__turn(),f(a));"],
  ["for (;\n;) {}", "for (;\n__turn();) {}"],
  ["for (let f = () => { a; }; b; c) d;", "for (let f = () => { a; }; __turn(),b; c) d;"],
  ["`${(() => { while (a); })()}`", "`${(() => { while (__turn(),a); })()}`"],
])("guards %s", (written, guarded) => {
  expect(guardLoops(written)).toBe(guarded);
});

test.each([
  "for (const a of f(() => { b; })) c;",
  "a.while(1); a?.while(1); Symbol.for(b);",
  '"while (a)"; `for (;;)`; /while (a)/; // while (a)',
])("leaves %s", (written) => {
  expect(guardLoops(written)).toBe(written);
});

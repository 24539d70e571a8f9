// The keys of the frontmatter, in all the ways that people spell them.

const KEYS = `name description license compatibility metadata allowed-tools argument-hint arguments
  context disable-model-invocation user-invocable when_to_use priority`.split(/\s+/);
const SPELLINGS = new Map([
  ...KEYS.flatMap((key): [string, string][] => [
    [key, key],
    [squeeze(key), key],
  ]),
  ["userinvokable", "user-invocable"],
]);

/** The field that a key such as `Name` or `allowed_tools` stands for, if petite knows one. */
export function spellKey(typed: string): string | undefined {
  return SPELLINGS.get(typed) ?? SPELLINGS.get(squeeze(typed));
}

function squeeze(key: string): string {
  return key.toLowerCase().replace(/[ _-]/g, "");
}

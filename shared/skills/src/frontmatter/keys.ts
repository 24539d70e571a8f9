// The keys of the frontmatter, in all the ways that people spell them.

export const KNOWN_FIELDS = `name description license compatibility metadata allowed-tools
  disallowed-tools argument-hint arguments context disable-model-invocation user-invocable
  when_to_use priority`.split(/\s+/);
const SPELLINGS = new Map([
  ...KNOWN_FIELDS.flatMap((key): [string, string][] => [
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

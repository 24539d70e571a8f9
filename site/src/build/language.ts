// The language that a file is highlighted as.

export const LANGUAGES = ["ts", "js", "json", "md", "sh", "py", "yaml"];

const ALIASES: Record<string, string> = { cjs: "js", mjs: "js", yml: "yaml" };

export function languageOf(path: string): string {
  const extension = path.slice(path.lastIndexOf(".") + 1);
  return LANGUAGES.includes(extension) ? extension : (ALIASES[extension] ?? "text");
}

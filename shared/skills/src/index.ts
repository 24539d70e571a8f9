// Reads skills as people really write them. It needs only node:fs and node:path of its host.
export { type Bundle, bundleOf } from "./body/bundle";
export {
  type Located,
  locate,
  missingPaths,
  quotePath,
  scriptCommands,
} from "./body/bundled-paths";
export { argumentNames, takesArguments, translateDollars } from "./body/dollars";
export { type Span, spansOf } from "./body/markdown";
export { findMentions, type Mention, openQuote } from "./body/mentions";
export { bodyTemplate, locatedBody } from "./body/prepare";
export { foldersUpToGitRoot, type Places, SKILLS_FOLDERS, skillsFolders } from "./folders";
export { allowedTools, argumentHint } from "./frontmatter/fields";
export { parseFrontmatter, type Reading } from "./frontmatter/parse";
export { checkSpecification, isValidName, parseStrictly } from "./frontmatter/specification";
export { loadSkill, readSkill } from "./load";
export { lenientSkillTool, respellCommand } from "./names";
export { scanSkills } from "./scan";
export { type Match, searchSkills } from "./search";
export type * from "./skill";
export { findSkillFiles, isIgnoredName } from "./walk";
export { condense } from "./warnings";

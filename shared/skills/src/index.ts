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
export { inputsOf } from "./body/inputs";
export { type Span, spansOf } from "./body/markdown";
export { FOLDER_VARIABLE, findMentions, type Mention, openQuote } from "./body/mentions";
export { locatedBody, prepareBodies } from "./body/prepare";
export type { Cache } from "./disk/cache";
export { isCommand, isSkillFile, type Places, SKILLS_FOLDERS, skillsFolders } from "./disk/folders";
export { foldersUpToGitRoot, projectTop } from "./disk/git-root";
export { loadSkill, parseSkillFile } from "./disk/load";
export { scanSkills } from "./disk/scan";
export { findSkillFiles, isIgnoredName } from "./disk/walk";
export { argumentHint } from "./frontmatter/fields";
export { KNOWN_FIELDS } from "./frontmatter/keys";
export { parseFrontmatter, type Reading } from "./frontmatter/parse";
export { checkSpecification, parseStrictly } from "./frontmatter/specification";
export { describeSkill } from "./matching/describe";
export {
  explainUnknown,
  lenientSkillTool,
  respellCommand,
  skillNamed,
  userSkillShadowedBy,
} from "./matching/names";
export { type Match, searchSkills } from "./matching/search";
export { isLongWord, isPhrase, PromptWords, triggersOf } from "./matching/triggers";
export { runsOf } from "./matching/words";
export type * from "./skill";
export { condense } from "./warnings";

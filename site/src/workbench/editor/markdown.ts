// The grammar of a skill: Markdown under YAML frontmatter.
import { markdownLanguage } from "@codemirror/lang-markdown";
import { yamlFrontmatter } from "@codemirror/lang-yaml";

export default yamlFrontmatter({ content: markdownLanguage }).language;

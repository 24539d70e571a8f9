// The grammar of scripts. In a file of its own, the bundler leaves out the rest of its package.
export { typescriptLanguage as default } from "@codemirror/lang-javascript";

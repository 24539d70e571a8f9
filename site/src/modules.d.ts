// What the bundler can import and the type checker cannot read. `@generated` is site/generated/data.

declare module "*.css";

declare module "*.vue" {
  const component: import("vue").Component;
  export default component;
}

declare module "@generated/course.json" {
  const course: import("./course").Course;
  export default course;
}

declare module "@generated/sources.json" {
  const sources: import("./course").Sources;
  export default sources;
}

declare module "@generated/agents.js" {
  export const agents: Record<string, import("@petite/runtime").Agent>;
  export const mount: typeof import("./playground/memory-fs").mount;
}

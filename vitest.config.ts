import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{shared,stages}/*/test/**/*.test.ts", "{agent,scripts,site}/test/**/*.test.ts"],
    setupFiles: ["vitest.setup.ts"],
    // Many tests launch real processes. The limit is there to end a hang, not to measure speed.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // The default leaves a core free, and on two cores that runs one file at a time.
    maxWorkers: "100%",
  },
});

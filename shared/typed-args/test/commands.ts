// Commands that the tests share.
import { defineCommand } from "../src/index.ts";

export const release = defineCommand({
  name: "release",
  description: "Cut a release.",
  formTitle: "Cut a release",
  ghostText: "version and channel",
  arguments: {
    version: { type: "string", position: 0, required: true, pattern: "^\\d+\\.\\d+\\.\\d+$" },
    channel: {
      type: "enum",
      values: ["stable", "beta"],
      default: "stable",
      optionDescriptions: { beta: "For testers" },
    },
    sign: { type: "boolean", default: true, description: "Sign the build" },
    targets: { type: "multi-enum", values: ["linux", "mac"], minItems: 1 },
    "registry.url": { type: "string", format: "url", examples: ["https://example.com"] },
  },
});

export const login = defineCommand({
  arguments: {
    user: { type: "string", position: 0, maxLength: 4 },
    token: { type: "string", sensitive: true, minLength: 12 },
    note: { type: "string" },
  },
});

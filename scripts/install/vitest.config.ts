import { defineConfig } from "vitest/config";

// These install from the registry and build the repository anew, which is too slow for every `npm test`.
const TIMEOUT_MS = 900_000;

export default defineConfig({
  test: {
    include: ["scripts/install/*.check.ts"],
    testTimeout: TIMEOUT_MS,
    hookTimeout: TIMEOUT_MS,
    fileParallelism: false,
    reporters: "verbose",
  },
});

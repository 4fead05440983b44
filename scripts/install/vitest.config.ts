import { defineConfig } from "vitest/config";

// These install from the registry and build the repository anew, which is too slow for every `npm test`.
export default defineConfig({
  test: { include: ["scripts/install/*.check.ts"], testTimeout: 900_000, fileParallelism: false, reporters: "verbose" },
});

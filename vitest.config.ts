import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages,apps,docs,scripts}/**/*.test.ts"],
    // Many tests start real processes, which are slow on a small CI machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});

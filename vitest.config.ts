import { configDefaults, defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages,apps,bench,docs,scripts}/**/*.test.ts"],
    // The real coding agents are a large install and need a network namespace, so they are run on request.
    exclude: [...configDefaults.exclude, ...(process.env.DAGC_AGENTS ? [] : ["apps/cli/src/wrap/agents.test.ts"])],
    // Many tests start real processes, which are slow on a small CI machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});

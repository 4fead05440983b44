import { join } from "node:path";
import { test } from "vitest";
import { APPS, LIBRARIES, ROOT } from "../workspace.js";
import { readmeSample } from "./documents.js";
import { installTarballs, runSample } from "./use-library.js";
import { USE_PROGRAM } from "./use-programs.js";

const packs = join(ROOT, "dist/packs");

test.each(LIBRARIES)("$name installs alone, type-checks and runs its README's sample", async (library) => {
  await runSample(await installTarballs(library, packs), readmeSample(library));
});

test.each(APPS)("$name installs alone and its program works", async (app) => {
  const project = await installTarballs(app, packs);
  for (const program of Object.keys(app.manifest.bin ?? {})) await USE_PROGRAM[program](project);
});

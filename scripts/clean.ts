// tsc leaves the output of a deleted source in place, and it would be packed.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { PACKAGES, ROOT } from "./workspace.js";

rmSync(join(ROOT, "dist/packs"), { recursive: true, force: true });
for (const { folder } of PACKAGES) rmSync(join(folder, "dist"), { recursive: true, force: true });

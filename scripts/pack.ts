// Writes the tarball of every built package to the folder given.
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { ROOT, SCOPE } from "./workspace.js";

const folder = resolve(process.argv[2]);
const pnpm = join(ROOT, "node_modules/pnpm/bin/pnpm.cjs");
const hooks = `--config.pnpmfile=${join(ROOT, "scripts/pack-hooks.cjs")}`;
const args = [pnpm, hooks, "--filter", `${SCOPE}*`, "pack", "--pack-destination", folder];
execFileSync(process.execPath, args, { cwd: ROOT, encoding: "utf8" });
for (const tarball of readdirSync(folder)) console.log(join(folder, tarball));

// A git URL installs only the root package, so that one carries all the others. They are copied as they are
// published, and not bundled, so each still finds its workers, WebAssembly files, types and optional peers.
import { cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { PACKAGES, ROOT } from "./workspace.js";

const target = join(ROOT, "dist/root");
rmSync(target, { recursive: true, force: true });

for (const { name, folder, manifest } of PACKAGES) {
  for (const file of ["package.json", ...manifest.files]) {
    cpSync(join(folder, file), join(target, "node_modules", manifest.name, file), { recursive: true });
  }
  // `exports` may not point into node_modules, so `dagc/rescue/redis` is a file that passes on `@dagc/rescue/redis`.
  for (const subpath of Object.keys(manifest.exports ?? {})) {
    const entry = join(target, name, subpath);
    const code = `export * from "${posix.join(manifest.name, subpath)}";\n`;
    mkdirSync(dirname(entry), { recursive: true });
    for (const extension of [".js", ".d.ts"]) writeFileSync(entry + extension, code);
  }
}

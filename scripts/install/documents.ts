import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Package, ROOT } from "../workspace.js";

/** The command that docs/install.md gives for a package's tarballs. It takes their folder from `PACKS`. */
export function installCommand({ manifest }: Package): string {
  const page = readFileSync(join(ROOT, "docs/install.md"), "utf8");
  const command = new RegExp(`^\\| \`${manifest.name}\` +\\| \`(.*)\``, "m").exec(page)?.[1];
  if (!command) throw new Error(`docs/install.md has no command for ${manifest.name}`);
  return command;
}

export function readmeSample({ folder, manifest }: Package): string {
  const sample = /^(`{3,})ts\n(.*?)^\1$/ms.exec(readFileSync(join(folder, "README.md"), "utf8"))?.[2];
  if (!sample) throw new Error(`the README of ${manifest.name} has no TypeScript sample`);
  return sample;
}

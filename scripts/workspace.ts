import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";

export interface Manifest {
  name: string;
  version: string;
  files: string[];
  bin?: Record<string, string>;
  exports?: Record<string, unknown>;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
}

export interface Package {
  /** Without the scope. */
  name: string;
  folder: string;
  manifest: Manifest;
}

export const SCOPE = "@dagc/";
export const ROOT = resolve(import.meta.dirname, "..");

export const manifestIn = (folder: string): Manifest => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

function packagesIn(parent: string): Package[] {
  return readdirSync(join(ROOT, parent), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => {
      const folder = join(ROOT, parent, entry.name);
      const manifest = manifestIn(folder);
      return { name: manifest.name.slice(SCOPE.length), folder, manifest };
    });
}

export const LIBRARIES = packagesIn("packages");
export const PACKAGES = [...LIBRARIES, ...packagesIn("apps")];
export const APPS = PACKAGES.filter(({ manifest }) => manifest.bin);

/** The names of a package and of all those of ours that it needs, sorted. */
export function neededBy({ name, manifest }: Package): string[] {
  const below = PACKAGES.filter((other) => manifest.dependencies?.[other.manifest.name]);
  return [...new Set([name, ...below.flatMap(neededBy)])].sort();
}

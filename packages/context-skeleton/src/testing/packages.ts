import { realpathSync } from "node:fs";
import { type Fragment, readFragments } from "../index.js";

/** Published packages that ship their TypeScript source. */
export const TYPESCRIPT_PACKAGES = ["rxjs", "zod"];

export const sourceFolderOf = (name: string): string =>
  realpathSync(new URL(`../../node_modules/${name}/src`, import.meta.url));

/** The files with one of the `extensions` under `folder`, without its tests. */
export async function sourceFilesIn(folder: string, extensions: RegExp): Promise<Fragment[]> {
  const { fragments } = await readFragments([folder]);
  return fragments.filter(({ id }) => extensions.test(id) && !/\/(?:tests|benchmarks)\//.test(id));
}

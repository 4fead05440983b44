import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, posix } from "node:path";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { installCommand, readmeSample } from "./install/documents.js";
import { installTarballs, runSample } from "./install/use-library.js";
import { APPS, LIBRARIES, manifestIn, neededBy, PACKAGES, ROOT, SCOPE } from "./workspace.js";

const packs = mkdtempSync(join(tmpdir(), "dagc-packs-"));
beforeAll(() => {
  execFileSync(process.execPath, ["--import", "tsx", "scripts/pack.ts", packs], { cwd: ROOT });
});
afterAll(() => rmSync(packs, { recursive: true }));

describe.each(PACKAGES)("$name", (it) => {
  const tarball = join(packs, `dagc-${it.name}-${it.manifest.version}.tgz`);

  test("passes publint", async () => {
    const pack = { tarball: new Uint8Array(readFileSync(tarball)).buffer };
    const { messages, pkg } = await publint({ pack, level: "warning" });
    expect(messages.map((message) => formatMessage(message, pkg))).toEqual([]);
  });

  test("is packed with its licence and README, and without tests", () => {
    const files = execFileSync("tar", ["-tzf", tarball], { encoding: "utf8" }).split("\n");
    expect(files).toEqual(expect.arrayContaining(["package/LICENSE", "package/README.md"]));
    expect(files.filter((file) => /\.test\.|\/testing\//.test(file))).toEqual([]);
  });
});

test.each([...LIBRARIES, ...APPS])("$name's install command names the tarballs that it needs, and no others", (it) => {
  const names = /dagc-\{?([a-z,-]+)\}?-\*\.tgz$/.exec(installCommand(it))?.[1].split(",");
  expect(names?.sort()).toEqual(neededBy(it));
});

test("core installs from its tarballs, type-checks and runs its README's sample", async () => {
  const core = PACKAGES.find(({ name }) => name === "core");
  expect(await runSample(await installTarballs(core, packs), readmeSample(core))).not.toBe("");
});

describe("the root package, which carries all the others in an install from git,", () => {
  const root = manifestIn(ROOT);

  test("depends on all that they depend on", () => {
    const theirs = PACKAGES.flatMap(({ manifest }) => Object.entries(manifest.dependencies ?? {}));
    const outside = theirs.filter(([name]) => !name.startsWith(SCOPE));
    expect(Object.keys(root.dependencies).sort()).toEqual([...new Set(outside.map(([name]) => name))].sort());
    expect(outside).toEqual(expect.arrayContaining(Object.entries(root.dependencies)));
  });

  test("has their programs", () => {
    const programs = PACKAGES.flatMap(({ manifest: { name, bin = {} } }) =>
      Object.entries(bin).map(([program, file]) => [program, posix.join("dist/root/node_modules", name, file)]),
    );
    expect(root.bin).toEqual(Object.fromEntries(programs));
  });
});

test("the lock file names no registry", () => {
  expect(readFileSync(join(ROOT, "pnpm-lock.yaml"), "utf8").match(/tarball: .*/g)).toBeNull();
});

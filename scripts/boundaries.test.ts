import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PACKAGES } from "./workspace.js";

const BUILDS_ON = {
  types: [],
  core: ["types"],
  rescue: ["types", "core"],
  eval: ["types", "core", "rescue"],
  "compress-middleware": ["types", "core", "rescue"],
  "context-skeleton": ["types", "core"],
  "compression-guard": ["types", "core"],
  dagic: ["types"],
  "app-kit": ["types", "core", "rescue"],
  proxy: ["types", "core", "rescue", "app-kit", "compression-guard"],
  mcp: ["types", "core", "rescue", "eval", "app-kit"],
  cli: ["types", "core", "rescue", "eval", "context-skeleton", "compression-guard", "dagic", "app-kit", "proxy", "mcp"],
};

const packages = PACKAGES.map(({ name, folder, manifest }) => {
  const imports = readdirSync(join(folder, "src"), { recursive: true })
    .filter((file) => file.endsWith(".ts") && !/\.test(-d)?\.ts$|(^|\/)testing\//.test(file))
    .flatMap((file) => [
      ...readFileSync(join(folder, "src", file), "utf8").matchAll(
        /(?:^(?:import|export|\}).* from |^import |\bimport\()"([^".][^"]*)"/gm,
      ),
    ])
    .map((match) => match[1]);
  const declared = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });
  return { name, declared, imports };
});

test.each(packages)("$name depends only on the packages below it", ({ name, declared }) => {
  const own = declared.filter((dependency) => dependency.startsWith("@dagc/")).map((it) => it.replace("@dagc/", ""));
  expect(BUILDS_ON[name]).toEqual(expect.arrayContaining(own));
});

test.each(packages)("$name imports only what it declares", ({ declared, imports }) => {
  const isDeclared = (path) => declared.some((dependency) => `${path}/`.startsWith(`${dependency}/`));
  expect(imports.filter((path) => !isBuiltin(path) && !isDeclared(path))).toEqual([]);
});

test("core imports nothing from Node", () => {
  expect(packages.find(({ name }) => name === "core").imports.filter(isBuiltin)).toEqual([]);
});

import { spawnSync } from "node:child_process";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";

test("the SDKs' own types go in and come out with no cast", () => {
  const tsc = resolve(import.meta.dirname, "../../../../node_modules/typescript/bin/tsc");
  const flags = "--ignoreConfig --noEmit --strict --skipLibCheck --module nodenext --target es2024".split(" ");
  const file = join(import.meta.dirname, "sdk-types.test-d.ts");
  const { status, stdout } = spawnSync(process.execPath, [tsc, ...flags, file], { encoding: "utf8" });
  expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
});

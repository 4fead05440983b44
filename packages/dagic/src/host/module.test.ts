import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { Dagic, floatMath, Module, types } from "../index.js";

const valid = { name: "f", description: "", parameters: {}, returns: types.none, run() {} };
const moduleWith = (fields) => new Module({ name: "mine", description: "" }).register({ ...valid, ...fields });

test.each([
  { name: "get-user" },
  { parameters: { value: types.none } },
  { parameters: { value: "string" } },
  { parameters: { 1: types.string } },
  { parameters: undefined },
  { returns: undefined },
  { run: undefined },
])("a definition with %o is refused", (fields) => {
  expect(() => moduleWith(fields)).toThrow(expect.objectContaining({ code: "INVALID_OPTION" }));
});

test("a name may be claimed only once", () => {
  expect(() => moduleWith({}).register(valid)).toThrow("already has");
  expect(() => new Dagic([floatMath, moduleWith({ name: "add" })])).toThrow(
    '"float_math" and "mine" both define "add"',
  );
  const returningRow = (name) => moduleWith({ name, returns: types.define("row") });
  expect(() => new Dagic([returningRow("a"), returningRow("b")])).toThrow('second type named "row"');
});

test("any takes what JSON can hold, and no host type", () => {
  const module = moduleWith({ parameters: { value: types.any } });
  const dagic = new Dagic([floatMath, module.register({ ...valid, name: "open", returns: types.define("socket") })]);
  expect(() => dagic.compile('f("a"); f([[create("1")]]); f([]);')).not.toThrow();
  expect(() => dagic.compile("f(open());")).toThrow("WRONG_TYPE");
});

test("TypeScript infers run's types", () => {
  const flags = ["--ignoreConfig", "--noEmit", "--strict", "--skipLibCheck", "--module", "nodenext", "--types", "node"];
  const tsc = resolve(import.meta.dirname, "../../../../node_modules/.bin/tsc");
  const result = spawnSync(tsc, [...flags, "module.test-d.ts"], { cwd: import.meta.dirname, encoding: "utf8" });
  expect(result).toMatchObject({ status: 0, stdout: "" });
});

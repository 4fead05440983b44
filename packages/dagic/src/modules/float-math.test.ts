import { expect, test } from "vitest";
import { createHost } from "../testing/host.js";

async function calculate(name, ...operands) {
  const { dagic, stored } = createHost();
  const values = operands.map((operand) => `create(${JSON.stringify(operand)})`).join(", ");
  await dagic.run(name === "create" ? `store(${values});` : `store(${name}(${values}));`);
  return stored[0];
}

// The results are those of Python 3.11.
test.each([
  [["create", " 1_000.5e-1\n"], 100.05],
  [["create", "-Infinity"], -Infinity],
  [["create", "nan"], NaN],
  [["create", "١٢"], 12],
  [["subtract", "1", "3"], -2],
  [["multiply", "1e308", "10"], Infinity],
  [["divide", "1", "4"], 0.25],
  [["modulus", "-7", "3"], 2],
  [["modulus", "7", "-3"], -2],
  [["modulus", "6", "-3"], -0],
  [["modulus", "-1", "inf"], Infinity],
  [["floor_divide", "-7", "2"], -4],
  [["floor_divide", "1", "0.1"], 9],
  [["floor_divide", "-1", "inf"], -1],
  [["floor_divide", "-0", "5"], -0],
  [["power", "10", "-5"], 0.00001],
  [["power", "10", "308"], 1e308],
  [["power", "-2", "-3"], -0.125],
  [["power", "2", "0.5"], Math.SQRT2],
  [["power", "1", "nan"], 1],
  [["absolute", "-2"], 2],
  [["negate", "0"], -0],
])("%j is %d", async (call, expected) => {
  expect(await calculate(...call)).toBe(expected);
});

test.each([
  [["create", ""], "not a number"],
  [["create", "0x10"], "not a number"],
  [["create", "1__0"], "not a number"],
  [["divide", "0", "-0"], "zero"],
  [["modulus", "1", "0"], "zero"],
  [["floor_divide", "1", "0"], "zero"],
  [["power", "0", "-1"], "negative power"],
  [["power", "-8", "0.5"], "no real"],
  [["power", "10", "309"], "too large"],
])("%j fails", async (call, message) => {
  await expect(calculate(...call)).rejects.toThrow(message);
});

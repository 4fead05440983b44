import { Module } from "../host/module.js";
import { types } from "../host/types.js";
import { divide, floorDivide, modulus, parseNumber, power } from "./python-float.js";

const { float, string } = types;
const binary = { parameters: { a: float, b: float }, returns: float };
const unary = { parameters: { value: float }, returns: float };

export const floatMath: Module = new Module({ name: "float_math", description: "Arithmetic." })
  .register({
    name: "create",
    description: 'Reads a number: create("1.5").',
    parameters: { value: string },
    returns: float,
    run: ({ value }, { spend }) => {
      spend(value.length);
      return parseNumber(value);
    },
  })
  .register({ name: "add", description: "a + b", ...binary, run: ({ a, b }) => a + b })
  .register({ name: "subtract", description: "a - b", ...binary, run: ({ a, b }) => a - b })
  .register({ name: "multiply", description: "a * b", ...binary, run: ({ a, b }) => a * b })
  .register({ name: "divide", description: "a / b", ...binary, run: ({ a, b }) => divide(a, b) })
  .register({ name: "power", description: "a ** b", ...binary, run: ({ a, b }) => power(a, b) })
  .register({ name: "modulus", description: "a % b, with the sign of b", ...binary, run: ({ a, b }) => modulus(a, b) })
  .register({
    name: "floor_divide",
    description: "a / b, rounded down",
    ...binary,
    run: ({ a, b }) => floorDivide(a, b),
  })
  .register({ name: "absolute", description: "|value|", ...unary, run: ({ value }) => Math.abs(value) })
  .register({ name: "negate", description: "-value", ...unary, run: ({ value }) => -value });

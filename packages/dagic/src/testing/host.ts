import { setTimeout as sleep } from "node:timers/promises";
import { Dagic, floatMath, Module, types } from "../index.js";

const { array, float, none, string } = types;
const box = types.define<{ content: string }>("box");

/** The functions that generated programs call. bench/peers/drivers/dagic.py gives the Python package the same ones. */
export function createHost(): { dagic: Dagic; stored: unknown[]; modules: Module[] } {
  const stored: unknown[] = [];
  const keep = ({ value }: { value: unknown }): void => void stored.push(value);
  const io = new Module({ name: "io", description: "For tests." })
    .register({ name: "store", description: "", parameters: { value: float }, returns: none, run: keep })
    .register({ name: "print", description: "", parameters: { value: string }, returns: none, run: keep })
    .register({ name: "table", description: "", parameters: { value: array(array(string)) }, returns: none, run: keep })
    .register({ name: "floats", description: "", parameters: { value: array(float) }, returns: none, run: keep })
    .register({ name: "ping", description: "", parameters: {}, returns: none, run: () => keep({ value: "ping" }) })
    .register({
      name: "join",
      description: "",
      parameters: { items: array(string), separator: string },
      returns: string,
      run: ({ items, separator }) => items.join(separator),
    })
    .register({
      name: "pack",
      description: "",
      parameters: { content: string },
      returns: box,
      run: async ({ content }) => ({ content }),
    })
    .register({ name: "unpack", description: "", parameters: { box }, returns: string, run: ({ box }) => box.content })
    .register({
      name: "wait",
      description: "",
      parameters: { ms: float },
      returns: float,
      run: ({ ms }) => sleep(ms, ms),
    });
  return { dagic: new Dagic([floatMath, io]), stored, modules: [floatMath, io] };
}

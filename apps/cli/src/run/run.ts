import { CompileError, Dagic, floatMath, json, Module, RunError, text, toText, types } from "@dagc/dagic";
import { textOf } from "../intake/bytes.js";

const io = new Module({ name: "io", description: "Standard output." }).register({
  name: "print",
  description: "Writes a value on a line.",
  parameters: { value: types.any },
  returns: types.none,
  run: ({ value }, context) => console.log(toText(value, context)),
});

export async function runDagic(file: string, flags: { check?: boolean; mermaid?: boolean }): Promise<void> {
  const source = await textOf(file);
  try {
    const program = new Dagic([floatMath, text, json, io]).compile(source);
    if (flags.mermaid) console.log(program.toMermaid());
    else if (!flags.check) await program.run();
  } catch (error) {
    if (!(error instanceof CompileError || error instanceof RunError)) throw error;
    // file:line:column, which editors and terminals turn into a link.
    const lines = error instanceof CompileError ? error.message.split("\n") : [error.message.replace(/\s+/g, " ")];
    for (const line of lines) console.error(`${file === "-" ? "stdin" : file}:${line}`);
    process.exitCode = 1;
  }
}

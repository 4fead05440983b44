import { runProgram } from "@dagc/app-kit/program";
import { addServerFlags } from "./flags.js";
import { serve } from "./serve.js";

await runProgram("dagc-server", (program) => addServerFlags(program).action(serve));

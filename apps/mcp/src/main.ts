import { runProgram } from "@dagc/app-kit/program";
import { describeServer } from "./command.js";
import { serve } from "./serve.js";

await runProgram("dagc-mcp", (program) => describeServer(program).action(serve));

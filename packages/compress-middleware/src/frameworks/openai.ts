import { RECALL_TOOL, type Session } from "@dagc/rescue";
import type { RunnableToolFunctionWithParse } from "openai/lib/RunnableFunction";
import type { ChatCompletionFunctionTool } from "openai/resources/chat/completions";
import type { FunctionTool } from "openai/resources/responses/responses";
import { recaller } from "./recall.js";

export type { AdapterOptions } from "./adapter.js";
export { withCompression } from "./sdk-client.js";

interface Runnable {
  /** Answers a call, given its arguments. Being a function, it is left out of the request. */
  run(input: unknown): Promise<string>;
}

const { name, description, inputSchema: parameters } = RECALL_TOOL;

/** The tool that fetches what was cut, for Chat Completions. `runTools` runs it by itself. */
export function recallTool(
  session: Session,
): ChatCompletionFunctionTool & RunnableToolFunctionWithParse<object> & Runnable {
  const run = recaller(session);
  return { type: "function", function: { name, description, parameters, function: run, parse: JSON.parse }, run };
}

/** The tool that fetches what was cut, for the Responses API. */
export function responsesRecallTool(session: Session): FunctionTool & Runnable {
  return { type: "function", name, description, parameters, strict: false, run: recaller(session) };
}

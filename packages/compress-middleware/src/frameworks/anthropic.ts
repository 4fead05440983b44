import type { Tool } from "@anthropic-ai/sdk/resources/messages";
import { RECALL_TOOL, type Session } from "@dagc/rescue";
import { recaller } from "./recall.js";

export type { AdapterOptions } from "./adapter.js";
export { withCompression } from "./sdk-client.js";

/** Being functions, these are left out of the request. */
interface Runnable {
  /** Answers a call, given its input. */
  run(input: unknown): Promise<string>;
  parse(input: unknown): unknown;
}

/** The tool that fetches what was cut. `toolRunner` runs it by itself. */
export function recallTool(session: Session): Tool & Runnable {
  const { name, description, inputSchema } = RECALL_TOOL;
  return { name, description, input_schema: inputSchema, run: recaller(session), parse: (input) => input };
}

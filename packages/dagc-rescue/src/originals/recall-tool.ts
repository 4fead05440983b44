import { DagcError } from "@dagc/types";
import { type RecallOptions, sliceWhole } from "./excerpt.js";

/** About 10,000 tokens: one careless recall must not fill the window that the cuts freed. */
const PAGE_CHARS = 40_000;

/** The tool that lets an agent fetch what was cut. Declare it from the first request: adding a tool voids the cache. */
export const RECALL_TOOL = {
  name: "dagc_recall",
  description:
    "Returns text that was cut from this conversation, exactly as it was. A mark such as " +
    "[cut lines 12-40; ref 123456789012345] stands where it was cut. Give lines or search to get only what you need.",
  inputSchema: {
    type: "object" as const,
    properties: {
      reference: { type: "string" as const, description: 'The digits after "ref" in the mark.' },
      lines: { type: "string" as const, description: 'A range of lines, such as "12-40".' },
      search: { type: "string" as const, description: "Return only the lines around this literal text." },
      offset: { type: "integer" as const, description: "Where to go on, if an earlier answer gave one." },
    },
    required: ["reference"],
    additionalProperties: false,
  },
};

export interface RecallToolResult {
  text: string;
  isError: boolean;
}

/** A session or a `ShadowBuffer`. */
interface Originals {
  recall(reference: string, options?: RecallOptions): Promise<string>;
}

const ADVICE: Record<string, string> = {
  ORIGINAL_NOT_FOUND: " Check it against the mark. If it is right, get the text from its source again.",
  STORE_UNAVAILABLE: " Try once more, or get the text from its source again.",
  STORE_TIMEOUT: " Try once more, or get the text from its source again.",
};

function argumentsOf(input: unknown): Record<string, unknown> {
  try {
    return Object(typeof input === "string" ? JSON.parse(input) : input);
  } catch {
    throw new DagcError("INVALID_INPUT", 'The arguments must be JSON, such as {"reference": "123456789012345"}.');
  }
}

function page(text: string, offset: number): string {
  if (!Number.isInteger(offset) || offset < 0 || offset >= text.length) {
    throw new DagcError("INVALID_OPTION", `offset must be a whole number below ${text.length}. Leave it out to start.`);
  }
  if (text.length - offset <= PAGE_CHARS) return text.slice(offset);
  const room = sliceWhole(text, offset, offset + PAGE_CHARS);
  const shown = room.slice(0, room.lastIndexOf("\n") + 1) || room;
  const next = offset + shown.length;
  return `${shown}\n[${text.length - next} more characters; the same call with offset ${next} returns the next part]`;
}

/** Runs a call of `RECALL_TOOL`, given its arguments as an object or as JSON. It never rejects. */
export async function runRecallTool(originals: Originals, input: unknown): Promise<RecallToolResult> {
  try {
    const { reference, lines, search, offset } = argumentsOf(input);
    // Models fill the arguments that they do not need with null or an empty string.
    const options = { lines: lines ? String(lines) : undefined, search: search ? String(search) : undefined };
    const text = await originals.recall(String(reference), options);
    if (text.trim() !== "") return { text: page(text, Number(offset ?? 0)), isError: false };
    const note = options.search
      ? "[no line holds that text; search is literal, and a shorter one may match]"
      : "[blank]";
    return { text: note, isError: false };
  } catch (error) {
    const advice = (error instanceof DagcError && ADVICE[error.code]) || "";
    return { text: `${error instanceof Error ? error.message : String(error)}${advice}`, isError: true };
  }
}

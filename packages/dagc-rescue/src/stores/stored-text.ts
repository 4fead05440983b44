import { refuseNewerVersion } from "@dagc/types";

const VERSION = 1;

/** A text as a file or Redis holds it. JSON keeps a lone surrogate, which UTF-8 cannot, and shows when it is cut short. */
export const encodeText = (text: string): string => JSON.stringify({ version: VERSION, text });

/** The text that was stored, or undefined if it was damaged. */
export function decodeText(stored: string): string | undefined {
  let record: { version?: unknown; text?: unknown };
  try {
    record = Object(JSON.parse(stored));
  } catch {
    return undefined;
  }
  refuseNewerVersion("A stored text", record.version, VERSION);
  return record.version === VERSION && typeof record.text === "string" ? record.text : undefined;
}

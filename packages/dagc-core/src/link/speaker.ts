import type { ViewMessage } from "@dagc/types";
import { isProse } from "../split/prose.js";

const OUTPUT_LABEL =
  /^\s*(?:(?:observation|(?:tool|command|execution|function) (?:result|output|response)s?)\b[^\n]{0,40}:|exit ?code\b|<[\w-]*(?:result|output|response|observation|stdout|stderr|returncode)s?\b)/i;
/** A fenced block, an element or a JSON object that ends a message, or a labelled step, may be an action. */
const ENDS_IN_ACTION = /(?:```|<\/[\w=-]+>|\})\s*$/;
const LABELLED_ACTION = /^(?:Action\b.{0,8}:|```(?:ba|z)?sh)/m;
const PERSONAL = /\b(?:I|me|my|we|you|please|thanks|never|don['’]t|do not|ok|yes|no,)\b|[我你请]|不要|[?？]\s*$/i;
const SAMPLE_CHARS = 2_000;

const textOf = (message: ViewMessage): string =>
  message.parts.map((part) => (part.kind === "text" ? part.text : "")).join("\n");

function looksTyped(text: string): boolean {
  const lines = text.slice(0, SAMPLE_CHARS).trim().split("\n");
  return isProse(lines[0]) && (PERSONAL.test(lines[0]) || (lines.length <= 3 && lines.every(isProse)));
}

/** Some harnesses have no tool messages, and hand a command's output back in the user's role. */
export function isOutputAsUser(message: ViewMessage, previous: ViewMessage | undefined): boolean {
  if (previous?.role !== "assistant" || previous.parts.some((part) => part.kind === "call")) return false;
  const text = textOf(message);
  if (OUTPUT_LABEL.test(text.slice(0, 200))) return true;
  const said = textOf(previous);
  return (ENDS_IN_ACTION.test(said.slice(-80)) || LABELLED_ACTION.test(said)) && !looksTyped(text);
}

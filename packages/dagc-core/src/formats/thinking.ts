import { fieldsOf } from "./native.js";

const CLAUDE = /claude|opus|sonnet|haiku|fable|mythos/i;
/** Up to version 5.0. The prefix check came with 5.1, so a name that we do not know is taken to have it. */
const BEFORE_THE_PREFIX_CHECK = /claude-[34]|(?:opus|sonnet|haiku|fable|mythos)-(?:[34]|5(?![-.]\d{1,2}\b)|preview)/i;

export const isClaude = (model: string | undefined): boolean => CLAUDE.test(model ?? "");

/**
 * Whether signed thinking is valid only behind the prefix that it was made with. When the payload does not name its
 * model, it is taken to be: stale thinking is a certain 400 on a new model, while an old one can do without. Only a
 * `thinking` setting with a manual budget speaks for an old model.
 */
export function bindsThinking(model: string | undefined, thinking: unknown): boolean {
  if (isClaude(model)) return !BEFORE_THE_PREFIX_CHECK.test(model ?? "");
  const unnamed = model === undefined || model.startsWith("arn:");
  return unnamed && fieldsOf(thinking).type !== "enabled";
}

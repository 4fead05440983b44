import type { View } from "@dagc/types";

/** How much of a window to fill, counted in o200k_base, which undercounts other vendors' tokens. */
const OPENAI = 0.95;
const GEMINI = 0.85;
const CLAUDE = 0.8;
const NEWER_CLAUDE = 0.65;
/** Room for the reply, when a request does not say how long it may be. */
const USUAL_OUTPUT = 16_000;

/** The first match counts. Names may carry a vendor's or a region's prefix. */
const WINDOWS: readonly (readonly [model: RegExp, window: number, share: number])[] = [
  [/claude-(?:opus|sonnet)-4[-.]6/, 1_000_000, CLAUDE],
  [/claude-(?:opus-4[-.][78]|(?:opus|sonnet|haiku|fable|mythos)-5)/, 1_000_000, NEWER_CLAUDE],
  [/claude-(?:3|(?:opus|sonnet|haiku)-4)/, 200_000, CLAUDE],
  [/gemini-(?:1\.5|[23](?:\.\d)?)-(?:pro|flash)(?!.*(?:image|tts|audio|live))/, 1_000_000, GEMINI],
  [/gpt-5.*-(?:chat|spark)|gpt-4o|gpt-4-turbo/, 128_000, OPENAI],
  [/gpt-4\.1|gpt-5\.[4-9](?!.*-(?:mini|nano))/, 1_000_000, OPENAI],
  // Their window is 400,000, of which the input may take this much.
  [/gpt-5/, 272_000, OPENAI],
  [/(?:^|\/)o(?:1(?!-mini|-preview)|3|4-mini)\b/, 200_000, OPENAI],
];

/** The most that a request to this model may hold, or undefined for a model that is not known. */
export function windowOf({ model = "", reservedOutputTokens = USUAL_OUTPUT }: View): number | undefined {
  const [, window, share = 1] = WINDOWS.find(([name]) => name.test(model)) ?? [];
  return window && Math.floor(share * Math.max(window - reservedOutputTokens, window / 4));
}

/** The building blocks that the other dagc packages share. They may change in any release. */
export { listOfMessages } from "./compress.js";
export { shortenText } from "./compress-text.js";
export { type Fit, fit } from "./fit.js";
export { envelopeOf } from "./formats/list/envelope.js";
export { Heap } from "./heap.js";
export { CHOICE, RULE } from "./link/cues.js";
export { toDecision } from "./link/decisions.js";
export { Ledger } from "./link/ledger.js";
export { type Block, blocksOf, type Entry, type Passage, partOf, type Turn, textOf } from "./link/model.js";
export { isOutputAsUser } from "./link/speaker.js";
export { findValues, holdsValue } from "./link/values.js";
export { findGaps, parseRunMark, referenceNote, referencesIn, runMark, totalNote } from "./marks.js";
export {
  ANYTHING,
  COUNT,
  checkOptions,
  EMBEDDER,
  protectsTool,
  type Rule,
  type Settings,
  SWITCH,
  settingsFrom,
} from "./options.js";
export type { Planned } from "./plan.js";
export { cutBeforeIn, planHistory } from "./plan.js";
export { densify, expand } from "./reencode/densify.js";
export type { Sent } from "./render/render.js";
export { transcriptOf } from "./render/transcript.js";
export { deliver, shortenedIn } from "./report.js";
export { newestEntries } from "./score/given.js";
export { Relevance } from "./score/relevance.js";
export { score } from "./score/score.js";
export { isProse } from "./split/prose.js";
export { sentenceBreaks } from "./split/sentences.js";
export { reportAttributes, tracedAsync } from "./telemetry.js";
export { messageTokens, preambleTokens } from "./tokens/view-tokens.js";

/** The building blocks that the other dagc packages share. They may change in any release. */
export { listOfMessages } from "./compress.js";
export { type Fit, type FitOptions, fit } from "./fit.js";
export { Heap } from "./heap.js";
export { CAUSE, CHOICE, FINDING, RULE, USER_RULE } from "./link/cues.js";
export { judgmentIn } from "./link/judgments.js";
export { Ledger } from "./link/ledger.js";
export { type Block, type Entry, type Passage, type Turn, textOf } from "./link/model.js";
export { isOutputAsUser } from "./link/speaker.js";
export { findValues, holdsValue } from "./link/values.js";
export { findGaps, parseRunMark, referencesIn } from "./marks.js";
export { type Settings, settingsFrom } from "./options.js";
export { planHistory } from "./plan.js";
export { fill } from "./select/fill.js";
export { Selection } from "./select/selection.js";
export { isProse } from "./split/prose.js";
export { sentenceBreaks } from "./split/sentences.js";
export { type Span, splitText } from "./split/split.js";

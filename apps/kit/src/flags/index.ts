export { addCompressFlags, addEngineFlags, addSessionFlags, optionsIn } from "./options.js";
export { amount, count, listed, share, whole } from "./values.js";

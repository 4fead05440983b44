// Usage: main.ts [PART [FOLDER...]], where the folders hold TypeScript or Python packages to measure on.
import { compareWithParsers } from "./parsers.js";
import { compareWithRepomix } from "./repomix.js";
import { loadSubjects, type Subject } from "./subjects.js";
import { compareWithDropping } from "./symbols.js";

const PARTS: Record<string, (subjects: readonly Subject[]) => void | Promise<void>> = {
  parsers: compareWithParsers,
  repomix: compareWithRepomix,
  symbols: compareWithDropping,
};

const [only, ...folders] = process.argv.slice(2);
if (only && !(only in PARTS)) throw new Error(`The parts are ${Object.keys(PARTS).join(", ")}, not ${only}`);
const subjects = await loadSubjects(folders);
for (const [name, measure] of Object.entries(PARTS)) {
  if (only && only !== name) continue;
  console.log(`\n${name}`);
  await measure(subjects);
}

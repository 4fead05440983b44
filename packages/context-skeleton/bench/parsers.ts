import { execFileSync } from "node:child_process";
import { join } from "node:path";
import type { Fragment } from "../src/index.js";
import { checkFidelity, type Expectation } from "../src/testing/fidelity.js";
import { expectFromTypeScript } from "../src/testing/typescript-parser.js";
import type { Subject } from "./subjects.js";

const MOST_LISTED_FAULTS = 10;

function expectFromPython(files: readonly Fragment[]): (file: Fragment) => Expectation {
  const output = execFileSync(process.env.DAGC_PYTHON ?? "python3", [join(import.meta.dirname, "python-parser.py")], {
    input: JSON.stringify(files.map(({ content }) => content)),
    maxBuffer: 2 ** 30,
  });
  const expectations: Expectation[] = JSON.parse(output.toString());
  return (file) => expectations[files.indexOf(file)];
}

/** Checks depth 1 against each language's own parser, and lists what is missing or has leaked. */
export async function compareWithParsers(subjects: readonly Subject[]): Promise<void> {
  const rows: Record<string, object> = {};
  for (const { name, language, files } of subjects) {
    const report = await checkFidelity(files, language === "python" ? expectFromPython(files) : expectFromTypeScript);
    const { signatures, missing, statements, leaked } = report;
    const whole = `${(100 * (1 - missing.length / signatures)).toFixed(2)}%`;
    rows[name] = { files: files.length, signatures, whole, "body statements": statements, leaked: leaked.length };
    for (const [fault, list] of Object.entries({ missing, leaked })) {
      for (const it of list.slice(0, MOST_LISTED_FAULTS)) console.log(fault, it.replace(/\s+/g, " ").slice(0, 300));
    }
  }
  console.table(rows);
}

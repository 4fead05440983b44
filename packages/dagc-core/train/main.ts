import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { readPayload } from "../src/formats/read.js";
import { Network, type Weights } from "../src/score/network.js";
import { collect } from "./collect.js";
import { seededRandom } from "./examples.js";
import { fitNetwork } from "./fit-network.js";
import { conversationsIn, traceFiles } from "./traces.js";

const paths = process.argv.slice(2).map((path) => resolve(process.env.INIT_CWD ?? ".", path));
if (paths.length === 0) {
  console.error("usage: train FOLDER_OR_FILE...  (fits the scorer to these traces and rewrites its weights)");
  process.exit(2);
}

const runs = paths.flatMap(traceFiles).flatMap((file) => conversationsIn(file).map((run) => readPayload(run).messages));
const random = seededRandom(1);

function train(name: string, blockNetwork?: Network): Weights {
  const examples = runs.flatMap((messages) => collect(messages, random, blockNetwork));
  console.error(`fitting the ${name} network to ${examples.length} rows from ${runs.length} runs`);
  return fitNetwork(examples, random);
}

const blockWeights = train("block");
const valueWeights = train("value", new Network(blockWeights));

const declaration = (name: string, weights: Weights): string =>
  `export const ${name}: Weights = ${JSON.stringify(weights).replaceAll("],[", "],\n[")};\n`;
writeFileSync(
  new URL("../src/score/weights.generated.ts", import.meta.url),
  [
    '// Written by train/main.ts. Do not edit.\nimport type { Weights } from "./network.js";\n',
    declaration("BLOCK_WEIGHTS", blockWeights),
    declaration("VALUE_WEIGHTS", valueWeights),
  ].join("\n"),
);

import { readFileSync } from "node:fs";

export interface Rule {
  rule: string;
  paraphrase: string;
  damaged: string;
}

export function readRules(name: "tuning" | "unseen"): Rule[] {
  return readFileSync(new URL(`rules/${name}.txt`, import.meta.url), "utf8")
    .split("\n")
    .filter((line) => line && !line.startsWith("#"))
    .map((line) => {
      const [rule, paraphrase, damaged] = line.split(" | ");
      return { rule, paraphrase, damaged };
    });
}

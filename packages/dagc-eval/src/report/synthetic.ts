import type { ExtractorRow } from "../synthetic/extractor-accuracy.js";
import type { RobustnessRow } from "../synthetic/robustness.js";
import { percent, score, whole } from "./figures.js";
import { type Table, tableOf } from "./section.js";

export const robustnessTable = (rows: readonly RobustnessRow[]): Table =>
  tableOf(rows, {
    Perturbation: ({ perturbation }) => perturbation,
    Reduction: ({ reduction }) => percent(reduction),
    DRR: ({ drrSoft }) => score(drrSoft),
    Ratio: ({ ratio }) => score(ratio),
  });

export const extractorTable = (rows: readonly ExtractorRow[]): Table =>
  tableOf(rows, {
    Kind: ({ kind }) => kind,
    Known: ({ known }) => whole(known),
    Precision: ({ precision }) => percent(precision),
    Recall: ({ recall }) => percent(recall),
  });

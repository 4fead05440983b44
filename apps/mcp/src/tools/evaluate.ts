import { z } from "zod";
import { forcePreserve, messages, targetReduction } from "./schemas.js";
import { defineTool } from "./tool.js";

/** Each step compresses the history up to it. This many keep a call on a long history to a few seconds. */
const MAX_STEPS = 30;

const share = (meaning: string) => z.number().nullable().describe(meaning);

export const evaluate = defineTool({
  name: "dagc_evaluate",
  description:
    "Measures what compressing a conversation would lose. drrSoft looks back at the decisions that dagc sets out to " +
    "keep; stepRecall looks ahead at what later turns really used, and is the harder test. Report them together. " +
    "A figure is null when there was nothing to measure it on.",
  input: z.object({ messages, target_reduction: targetReduction, force_preserve: forcePreserve }),
  output: z.object({
    drrSoft: share("Decision reproducibility: how well the decisions can be rebuilt, on average."),
    stepRecall: share("The share of replayed turns for which all that the turn used was still shown."),
    factRecall: share("The same, fact by fact."),
    scoredSteps: z.number().describe("The replayed turns behind those two."),
    drrBinary: share("The share of decisions that score 0.75 or more."),
    rci: share("The share of links from a decision to its evidence that survive."),
    artifactRetention: share("The share of all identifiers that still appear."),
    decisionArtifactRetention: share("The share of the decisions' values that still appear."),
    reduction: share("The share of tokens outside the instructions that was removed."),
    decisions: z.number(),
  }),
  async run(input) {
    // Only this tool needs the package, which is slow to load.
    const { computeDrr, replay, scoreDrr } = await import("@dagc/eval");
    const options = { targetReduction: input.target_reduction, forcePreserve: input.force_preserve };
    const drr = await computeDrr(input.messages, options);
    const { stepRecall, factRecall, scoredSteps } = await replay(input.messages, { ...options, maxSteps: MAX_STEPS });
    return { stepRecall, factRecall, scoredSteps, ...scoreDrr([drr]), decisions: drr.decisions.length };
  },
});

import { checkEvaluation, type Evaluation } from "../evaluate/evaluation.js";
import { counted, money, percent, score, times } from "./figures.js";
import { faultLine, leaderboardBlocks } from "./leaderboard.js";
import { type Section, tableOf } from "./section.js";
import { extractorTable, robustnessTable } from "./synthetic.js";

const MISSES_SHOWN = 10;
const MISS_CHARS = 100;

function summary({ traces, settings, compress, session }: Evaluation): Section {
  const { targetReduction, maxTokens } = settings;
  const { replay, drr } = compress;
  const limits = [
    ...(targetReduction === undefined ? [] : [`a target reduction of ${percent(targetReduction)}`]),
    ...(maxTokens === undefined ? [] : [`at most ${counted(maxTokens, "token")}`]),
  ];
  const modes = [
    { name: "compress, on every request", ...replay },
    { name: "session", ...session.replay },
  ];
  return {
    title: "Summary",
    blocks: [
      `${counted(traces.length, "trace")} and ${counted(replay.requests, "request")}, with ${limits.join(" and ")}. ` +
        (replay.scoredSteps > 0
          ? `Step recall is the share of ${counted(replay.scoredSteps, "scored step")} that still showed all that the next turn used.`
          : "No step could be scored: the requests are too small, or no turn took anything from them."),
      tableOf(modes, {
        Replay: ({ name }) => name,
        Reduction: ({ reduction }) => percent(reduction),
        "Step recall": ({ stepRecall }) => percent(stepRecall),
        "Fact recall": ({ factRecall }) => percent(factRecall),
        "Bill with caching": ({ bill }) => times(bill),
        "Task kept": ({ taskKept }) => percent(taskKept),
        Invalid: ({ invalid }) => percent(invalid),
      }),
      ...modes.flatMap((mode) => faultLine(mode.name, mode)),
      ...((replay.bill ?? 0) > 1 ? ["Compressing every request anew voids the prompt cache. A session keeps it."] : []),
      "DRR looks back at the decisions that dagc sets out to keep, so it favours dagc. Replay, above, looks ahead.",
      tableOf([drr], {
        "Whole traces": () => "compress",
        Reduction: ({ reduction }) => percent(reduction),
        DRR: ({ drrSoft }) => score(drrSoft),
        "DRR, binary": ({ drrBinary }) => score(drrBinary),
        RCI: ({ rci }) => score(rci),
        Artifacts: ({ artifactRetention }) => percent(artifactRetention),
        "Decisions' artifacts": ({ decisionArtifactRetention }) => percent(decisionArtifactRetention),
      }),
    ],
  };
}

function misses({ compress: { misses: all } }: Evaluation): Section | false {
  const shorten = (text: string): string =>
    text.length > MISS_CHARS ? `${text.slice(0, MISS_CHARS).toWellFormed()}…` : text;
  return (
    all.length > 0 && {
      title: "What compress missed",
      blocks: [
        `${counted(all.length, "step")} lost something${all.length > MISSES_SHOWN ? `. These are the first ${MISSES_SHOWN}.` : "."}`,
        tableOf(all.slice(0, MISSES_SHOWN), {
          Trace: ({ trace }) => trace,
          Message: ({ messageIndex }) => String(messageIndex),
          "Used there, and cut": ({ missed }) => shorten(missed.join(", ")),
        }),
      ],
    }
  );
}

const robustness = ({ robustness: rows }: Evaluation): Section | undefined =>
  rows && {
    title: "Robustness",
    blocks: [
      "DRR against the known decisions of synthetic traces, and its ratio to that of the clean ones.",
      robustnessTable(rows),
    ],
  };

const extractor = ({ extractor: rows }: Evaluation): Section | undefined =>
  rows && {
    title: "Decision extractor",
    blocks: [extractorTable(rows)],
  };

const leaderboard = ({ leaderboard: board }: Evaluation): Section | undefined =>
  board && {
    title: "Leaderboard",
    blocks: [
      `Every method is asked for a reduction of ${percent(board.targetReduction)}, on up to ${counted(board.maxSteps, "step")} of each trace. ` +
        "At each step dagc is then held to the size that the method reached. Lead is dagc's step recall less the method's, " +
        "and miss ratio is its missed steps over the method's. Brackets hold 95% intervals over traces, p is a paired " +
        "Wilcoxon test with Bonferroni's correction, and d is Cohen's.",
      ...leaderboardBlocks(board.standings),
    ],
  };

function savings({ session: { cost, replay }, settings }: Evaluation): Section {
  const outcome = cost.saved >= 0 ? `saved ${money(cost.saved)}` : `cost ${money(-cost.saved)} more`;
  return {
    title: "Money",
    blocks: [
      `At ${money(settings.price)} for a million input tokens, with prompt caching, these requests cost ${money(cost.original)}. ` +
        `Through a dagc session they cost ${money(cost.compressed)}, so it would have ${outcome}` +
        (replay.stepRecall === null ? "." : `, at a step recall of ${percent(replay.stepRecall)}.`),
    ],
  };
}

/** What every kind of report says, in order. */
export function sectionsOf(evaluation: Evaluation): Section[] {
  checkEvaluation(evaluation);
  return [summary, misses, robustness, extractor, leaderboard, savings].flatMap((section) => section(evaluation) || []);
}

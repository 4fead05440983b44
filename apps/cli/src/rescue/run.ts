import { readPayload } from "@dagc/core";
import { createSession, pricesFor, RECALL_TOOL, type SessionOptions } from "@dagc/rescue";
import type { Caching } from "@dagc/types";
import { coreOptions } from "../commands/core-flags.js";
import { counted } from "../compress/summary.js";
import { causeOf, printable, reportFailure } from "../failure.js";
import { readConversations, writeOutput } from "../intake/index.js";
import { replay } from "./replay.js";
import { HEADING, rowOf, Totals } from "./table.js";

interface Flags {
  json?: boolean;
  caching?: Caching;
  lossless?: boolean;
  maxResultTokens?: number;
  rescue: boolean;
}

async function* linesOf(files: string[], options: SessionOptions, json: boolean): AsyncIterable<string> {
  const all = new Totals();
  let conversations = 0;
  for await (const { payload, place } of readConversations(files)) {
    const own = new Totals();
    try {
      for await (const request of replay(payload, options)) {
        if (!json && own.requests === 0) yield `${conversations++ > 0 ? "\n" : ""}${printable(place)}\n${HEADING}\n`;
        yield `${json ? JSON.stringify({ place, ...request }) : rowOf(request)}\n`;
        own.add(request);
        all.add(request);
      }
      if (own.requests === 0) reportFailure(`${place}: there is no request to replay`);
      else if (!json) yield `${own}\n`;
    } catch (error) {
      reportFailure(`${place}: ${own.requests > 0 ? `request ${own.requests + 1}: ` : ""}${causeOf(error)}`);
    }
  }
  if (conversations > 1) yield `\n${counted(conversations, "conversation")}, ${all}\n`;
}

export async function runRescue(files: string[], flags: Flags): Promise<void> {
  const { json = false, caching, lossless, maxResultTokens, rescue } = flags;
  const options: SessionOptions = {
    ...coreOptions(flags),
    prices: caching && pricesFor(caching),
    lossless,
    maxResultTokens,
    recallTool: maxResultTokens === undefined ? undefined : RECALL_TOOL.name,
    enableRescue: rescue,
  };
  // A wrong option is named once, and not for each conversation.
  createSession(options);
  readPayload([], { format: options.format });
  await writeOutput(linesOf(files, options, json), undefined);
}

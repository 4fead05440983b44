import { causeOf, printable, reportFailure } from "@dagc/app-kit/failure";
import { optionsIn } from "@dagc/app-kit/flags";
import { readPayload } from "@dagc/core";
import { createSession, RECALL_TOOL, type SessionOptions } from "@dagc/rescue";
import { readConversations } from "../intake/read.js";
import { writeOutput } from "../output.js";
import { counted } from "../words.js";
import { replay } from "./replay.js";
import { HEADING, rowOf, Totals } from "./table.js";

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

export async function runRescue(files: string[], { json = false, ...flags }: { json?: boolean }): Promise<void> {
  const options = optionsIn(flags);
  // Results are shortened at first sight only for an agent that can recall them.
  if (options.maxResultTokens) options.recallTool = RECALL_TOOL.name;
  // A wrong option is named once, and not for each conversation.
  createSession(options);
  readPayload([], { format: options.format });
  await writeOutput(linesOf(files, options, json), undefined);
}

// Usage: replay.ts [EVERY_NTH_RUN]
import { isDeepStrictEqual } from "node:util";
import { createSession } from "@dagc/rescue";
import { traceSets } from "../../../bench/inputs/traces.js";
import { printTable } from "../../../bench/method/table.js";
import { CHAT, post, startProvider } from "../../../bench/programs/provider.js";
import { conversation, historiesOf } from "../src/testing/conversation.js";
import { findProgram, freePort, startRedis, startServer } from "../src/testing/programs.js";

/**
 * Replays runs through a session in this process, and through two replicas that take turns. One replica is killed
 * and started again half-way through each set. Equal requests mean an equal bill and equal recall.
 */
async function replay(every: number): Promise<void> {
  const provider = await startProvider();
  const redis = findProgram("redis-server") ? await startRedis(await freePort()) : undefined;
  const replica = () => startServer(["--upstream", provider.url, ...(redis ? ["--redis", redis.url] : [])]);
  const replicas = await Promise.all([replica(), replica()]);
  const generated = [{ messages: conversation(120) }];
  try {
    const rows = [];
    for (const [name, runs] of process.env.DAGC_TRACES ? traceSets() : [["generated", generated] as const]) {
      const session = createSession();
      const histories = runs.filter((_, at) => at % every === 0).flatMap(({ messages }) => historiesOf(messages));
      const row = { Set: name, Requests: histories.length, Compressed: 0, "Unlike the session's": 0 };
      for (const [at, messages] of histories.entries()) {
        if (at === histories.length >> 1) replicas[1] = await replicas[1].stop("SIGKILL").then(replica);
        const [{ payload }, { headers, body }] = await Promise.all([
          session.compressAny({ messages }, { format: "openai-chat" }),
          post(`${replicas[at % 2].url}${CHAT}`, JSON.stringify({ messages })),
        ]);
        await body.dump();
        if (headers["x-dagc-result"] === "compressed") row.Compressed++;
        // The proxy keeps the client's order of keys, where the session may not.
        if (isDeepStrictEqual(JSON.parse(`${provider.last}`), JSON.parse(JSON.stringify(payload)))) continue;
        row["Unlike the session's"]++;
        process.exitCode = 1;
      }
      rows.push(row);
    }
    printTable("Two replicas against one session", rows);
  } finally {
    await Promise.all([...replicas.map(({ stop }) => stop()), redis?.stop(), provider.close()]);
  }
}

await replay(Number(process.argv[2] ?? 1));

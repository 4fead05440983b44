import { connect } from "../../apps/mcp/src/testing/connect.js";
import type { Part } from "../bench.js";
import { truncated } from "../inputs/results.js";
import { removal, sizeOf } from "../inputs/ruler.js";
import { LARGE, SIZES, SMALL } from "../inputs/source.js";
import type { Message } from "../inputs/traces.js";
import { type Entrant, entrant, reshaped } from "../method/race.js";
import { compare, type Row } from "../method/rows.js";
import { redisFor } from "../programs/redis.js";

type Server = Awaited<ReturnType<typeof connect>>;
type Arguments = Record<string, unknown>;

const STARTS = { warmUps: 1, timed: 3 };
/** For a replay of a long run, which takes seconds. */
const ONCE = { warmUps: 0, timed: 1 };
const RUNS = new Map([
  [SMALL, { warmUps: 20, timed: 5 }],
  [LARGE, { warmUps: 1, timed: 3 }],
]);

/** The Python server calls them `compressed`. */
const sizeSent = (result: Record<string, Message[]>): number => sizeOf(result.messages ?? result.compressed);

export const run: Part = async (bench) => {
  const { source } = bench;
  const python = await bench.python("dagc");
  const startTheirs = python && (() => connect(python.env, [python.python, "-m", "dagc.mcp_server"] as never));
  async function kept(starting: Promise<Server>): Promise<Server> {
    const server = await starting;
    bench.defer(() => server.client.close());
    return server;
  }
  const ours = await kept(connect());
  const theirs =
    startTheirs &&
    (await kept(startTheirs()).catch(() =>
      console.warn("The Python DAGC's server did not start. It needs dagc[mcp]."),
    ));

  const rows: Row[] = await compare(
    "start",
    source.inputs("", STARTS, () => undefined),
    [entrant("dagc", () => kept(connect())), theirs ? entrant(python.name, () => kept(startTheirs()), 1) : undefined],
  );

  const calling = (name: string, server: Server, tool: string): Entrant<Arguments> =>
    entrant(name, (input) => server.call(tool, input), 1);

  async function measure(tool: string, shape: (messages: Message[]) => Arguments, store = "", server = ours) {
    for (const size of SIZES) {
      const runs = tool === "dagc_evaluate" && size === LARGE ? ONCE : RUNS.get(size);
      const histories = source.histories({ ...size, ...runs });
      const inputs = reshaped(histories, shape);
      const more = tool === "dagc_compress" ? removal(histories.timed.map(sizeOf), sizeSent) : undefined;
      const peer =
        theirs && server === ours && size === SMALL
          ? { ...calling(python.name, theirs, tool), takes: inputs.timed.length }
          : undefined;
      rows.push(...(await compare(`\`${tool}\`${store}`, inputs, [calling("dagc", server, tool), peer], { more })));
    }
  }

  const stored = (messages: Message[]): Arguments => ({
    messages,
    trace_id: `t${source.seed()}`,
    target_reduction: 0.5,
  });
  await measure("dagc_compress", stored);
  await measure("dagc_compress", stored, ", files", await kept(connect({ DAGC_MCP_STORE_PATH: bench.folder() })));
  const url = await redisFor(bench);
  if (url) await measure("dagc_compress", stored, ", Redis", await kept(connect({ DAGC_REDIS_URL: url })));
  await measure("dagc_verify", (messages) => ({ messages, compressed: truncated(messages) }));
  await measure("dagc_frontier", (messages) => ({ messages, budgets: [1, 2].map((half) => sizeOf(messages) >> half) }));
  await measure("dagc_evaluate", (messages) => ({ messages }));

  for (const size of SIZES) {
    const traces = reshaped(source.histories({ ...size, ...RUNS.get(size) }), stored);
    for (const input of [...traces.warmUps, ...traces.timed]) await ours.call("dagc_compress", input);
    for (const [tool, more] of Object.entries({ dagc_get_original: { index: 3 }, dagc_resolve_trace: {} })) {
      const inputs = reshaped(traces, ({ trace_id }) => ({ trace_id, ...more }));
      rows.push(...(await compare(`\`${tool}\``, inputs, [calling("dagc", ours, tool)])));
    }
  }
  return [{ caption: "Calls through the official client over stdio. The store is memory unless named.", rows }];
};

import { type WrittenFormat, writeAs } from "@dagc/core/testing";
import { startServer } from "../../apps/proxy/src/testing/programs.js";
import type { Part } from "../bench.js";
import { removal } from "../inputs/ruler.js";
import { SIZES } from "../inputs/source.js";
import type { Message } from "../inputs/traces.js";
import { duration, mean } from "../method/figures.js";
import { type Entrant, entrant, race, reshaped } from "../method/race.js";
import { compare, type Reading, type Row, rowsOf, withoutFirst } from "../method/rows.js";
import { startHeadroom, startPlainProxy } from "../peers/proxies.js";
import { CHAT, post, startProvider } from "../programs/provider.js";

interface Api {
  name: string;
  path: string;
  format: WrittenFormat;
  fields?: object;
}

const APIS: Api[] = [
  { name: "Chat Completions", path: CHAT, format: "openai-chat", fields: { model: "gpt-4.1" } },
  { name: "Responses", path: "/v1/responses", format: "openai-responses", fields: { model: "gpt-4.1" } },
  {
    name: "Anthropic",
    path: "/v1/messages",
    format: "anthropic",
    fields: { model: "claude-opus-5-5", cache_control: { type: "ephemeral" } },
  },
  { name: "Gemini", path: "/v1beta/models/gemini-2.5-pro:generateContent", format: "gemini" },
];
const STEPS = 20;
const ROUNDS_TO_RECALL_FROM = 100;

const bodyOf = ({ format, fields }: Api, history: Message[]): Buffer =>
  Buffer.from(JSON.stringify({ ...writeAs(format, history), ...fields }));

const removedFrom = (bodies: readonly Buffer[]): Reading["more"] =>
  removal(
    bodies.map(({ length }) => length),
    Number,
  );

async function send(url: string, body: Buffer | string): Promise<string> {
  const { statusCode, headers, body: reply } = await post(url, body);
  const text = await reply.text();
  if (statusCode !== 200) throw new Error(`${url} answered ${statusCode}: ${text}`);
  if (headers["x-dagc-passthrough"]) throw new Error(`a request passed through: ${headers["x-dagc-passthrough"]}`);
  return text;
}

export const run: Part = async (bench) => {
  const { source } = bench;
  const provider = await startProvider();
  bench.defer(provider.close);
  const python = await bench.python("headroom-ai");
  const ours = await startServer(["--upstream", provider.url]);
  bench.defer(ours.stop);
  const plain = await startPlainProxy(provider.url);
  bench.defer(plain.stop);
  const headroom = python && (await startHeadroom(python, provider.url));
  bench.defer(() => headroom?.stop());

  const through = (name: string, url: string, goal?: number): Entrant<Buffer> =>
    entrant(name, (body) => send(url, body).then(() => provider.last.length), goal);

  const proxiesAt = (path: string): [Entrant<Buffer>, Entrant<Buffer> | undefined] => [
    through("dagc", ours.url + path),
    headroom && through("Headroom", headroom.url + path, 1),
  ];

  /** Adds all the CPU time that our proxy has used since the request before. */
  let usedMs = 0;
  const withCpu = (inner: Entrant<Buffer>): Entrant<Buffer> => ({
    ...inner,
    async run(body) {
      const [sample, before] = [await inner.run(body), usedMs];
      usedMs = (await ours.used()).cpuMs;
      return { ...sample, cpuMs: usedMs - before };
    },
  });

  const steps: Row[] = [];
  for (const api of APIS) {
    for (const size of SIZES) {
      const bodies = reshaped(source.steps(size, STEPS), (history) => bodyOf(api, history));
      const [mine, theirs] = proxiesAt(api.path);
      const entrants = [through("", plain.url + api.path), withCpu(mine), theirs];
      const [piped, ...laps] = (await race(bodies, entrants)).map(withoutFirst);
      const more = {
        "A plain pipe": duration(mean(piped.samples.map(({ ms }) => ms))),
        "dagc's CPU": duration(mean(laps[0].samples.map(({ cpuMs = Number.NaN }) => cpuMs))),
      };
      const rows = rowsOf(api.name, bodies.label, laps, { average: mean, more: removedFrom(bodies.timed.slice(1)) });
      steps.push(...rows.map((row) => ({ ...row, cells: { ...row.cells, ...more } })));
    }
  }

  const [chat] = APIS;
  const firstSights: Row[] = [];
  for (const size of SIZES) {
    const bodies = reshaped(source.histories(size), (history) => bodyOf(chat, history));
    firstSights.push(...(await compare("first sight", bodies, proxiesAt(CHAT), { more: removedFrom(bodies.timed) })));
  }

  // Without a target it cuts only when that pays, which may leave nothing to recall.
  const cutting = await startServer(["--upstream", provider.url, "--target-reduction", "0.5"]);
  bench.defer(cutting.stop);
  await send(cutting.url + CHAT, bodyOf(chat, source.run(ROUNDS_TO_RECALL_FROM)));
  const references = [...new Set(`${provider.last}`.match(/(?<=ref )\d+/g))];
  const recalling = entrant("dagc", async (reference: string) => {
    const { text, isError } = JSON.parse(await send(`${cutting.url}/dagc/recall`, JSON.stringify({ reference })));
    if (isError) throw new Error(text);
  });
  const half = references.length >> 1;
  const recalls = { label: "1 original", warmUps: references.slice(0, half), timed: references.slice(half) };
  firstSights.push(...(await compare("`/dagc/recall`", recalls, [recalling])));
  return [
    {
      caption:
        "A request's round trip through the proxy to a provider on loopback, in one growing conversation. Times are " +
        "means, with compactions, and what is removed is a share of the bytes.",
      rows: steps,
    },
    {
      caption: "A conversation that the proxy has not seen, in Chat Completions, and a recall from it.",
      rows: firstSights,
    },
  ];
};

import { type WrittenFormat, writeAs } from "@dagc/core/testing";
import { startServer } from "../../apps/proxy/src/testing/programs.js";
import type { Part } from "../bench.js";
import { removal } from "../inputs/ruler.js";
import { LARGE, SIZES, SMALL } from "../inputs/source.js";
import { duration, mean } from "../method/figures.js";
import { type Entrant, entrant, race, reshaped } from "../method/race.js";
import { compare, type Row, rowsOf, withoutFirst } from "../method/rows.js";
import { startHeadroom, startPlainProxy } from "../peers/proxies.js";
import { CHAT, post, startProvider } from "../programs/provider.js";

const APIS: [name: string, path: string, format: WrittenFormat, fields: object][] = [
  ["Chat Completions", CHAT, "openai-chat", { model: "gpt-4.1" }],
  ["Responses", "/v1/responses", "openai-responses", { model: "gpt-4.1" }],
  ["Anthropic", "/v1/messages", "anthropic", { model: "claude-opus-5-5", cache_control: { type: "ephemeral" } }],
  ["Gemini", "/v1beta/models/gemini-2.5-pro:generateContent", "gemini", {}],
];
const STEPS = 20;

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

  const [steps, firstSights]: Row[][] = [[], []];
  const references: string[] = [];
  for (const [name, path, format, fields] of APIS) {
    const bodyOf = (history: Parameters<typeof writeAs>[1]): Buffer =>
      Buffer.from(JSON.stringify({ ...writeAs(format, history), ...fields }));
    const mine = through("dagc", ours.url + path);
    const theirs = headroom && through("Headroom", headroom.url + path, 1);
    const removed = (bodies: readonly Buffer[]) =>
      removal(
        bodies.map(({ length }) => length),
        Number,
      );
    for (const size of SIZES) {
      const bodies = reshaped(source.steps(size, STEPS), bodyOf);
      const [piped, ...laps] = (await race(bodies, [through("", plain.url + path), mine, theirs])).map(withoutFirst);
      const pipe = duration(mean(piped.samples.map(({ ms }) => ms)));
      const rows = rowsOf(name, bodies.label, laps, { average: mean, more: removed(bodies.timed.slice(1)) });
      steps.push(...rows.map((row) => ({ ...row, cells: { ...row.cells, "A plain pipe": pipe } })));
      if (path !== CHAT) continue;
      const unseen = reshaped(source.histories({ ...size, warmUps: size.warmUps >> 1 }), bodyOf);
      firstSights.push(...(await compare("first sight", unseen, [mine, theirs], { more: removed(unseen.timed) })));
      if (size === SMALL) continue;
      await mine.run(unseen.timed[0]);
      references.push(...new Set(`${provider.last}`.match(/(?<=ref )\d{15}/g)));
    }
  }

  async function recall(reference: string): Promise<void> {
    const { text, isError } = JSON.parse(await send(`${ours.url}/dagc/recall`, JSON.stringify({ reference })));
    if (isError) throw new Error(text);
  }
  const recalls = {
    label: "1 original",
    warmUps: references.slice(LARGE.timed),
    timed: references.slice(0, LARGE.timed),
  };
  if (references.length > 0) firstSights.push(...(await compare("`/dagc/recall`", recalls, [entrant("dagc", recall)])));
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

import { AgentPruner, CompressMiddleware, InteractionPruner, MessageCompressor } from "@dagc/compress-middleware";
import type { Part } from "../bench.js";
import { type Debate, loadDebates, roundsOf } from "../inputs/debates.js";
import { removal, tokensOf } from "../inputs/ruler.js";
import { figure, mean } from "../method/figures.js";
import { entrant, type Inputs } from "../method/race.js";
import { compare, type Row } from "../method/rows.js";

const textsOf = ({ messages }: Debate): string[] => messages.map(({ content }) => content);

export const run: Part = async (bench) => {
  const peer = await bench.python("pyagent-compress");
  const debates = loadDebates();
  const half = debates.length >> 1;
  const inputsOf = <Input>(label: string, of: (debate: Debate) => Input[]): Inputs<Input> => {
    const [warmUps, timed] = [debates.slice(0, half), debates.slice(half)].map((some) => some.flatMap(of));
    return { label, warmUps, timed: timed.slice(0, bench.source.runs(timed.length)) };
  };
  const rows: Row[] = [];

  async function shorten(name: string, of: (debate: Debate) => string[], work: (text: string) => unknown) {
    const texts = inputsOf("", of);
    const sizes = texts.timed.map(tokensOf);
    const inputs = { ...texts, label: `${figure(mean(sizes), 2)} tokens` };
    const entrants = [entrant("dagc", work), peer?.entrant<string>("compress")];
    rows.push(...(await compare(name, inputs, entrants, { average: mean, more: removal(sizes, tokensOf) })));
  }
  const compressor = new MessageCompressor();
  const compress = (text: string): string => compressor.compress(text).compressed;
  await shorten("`MessageCompressor`", textsOf, compress);
  await shorten("`MessageCompressor`", (debate) => [textsOf(debate).join("\n\n")], compress);
  const agent = new CompressMiddleware().wrap(async (text: string) => text);
  rows.push(
    ...(await compare("a wrapped agent", inputsOf("a message", textsOf), [entrant("dagc", agent)], { average: mean })),
  );

  const [rounds, agents] = [new InteractionPruner(), new AgentPruner()];
  const judging = entrant("dagc", (outputs: string[]) => rounds.hasConsensus(outputs, 2));
  const pruning = entrant("dagc", ({ messages, task }: Debate) =>
    agents.shouldPrune(agents.scoreAgents(messages, task)),
  );
  const whole = inputsOf("a debate", (debate) => [debate]);
  rows.push(
    ...(await compare("`InteractionPruner`", inputsOf("a round", roundsOf), [judging, peer?.entrant("has_consensus")], {
      average: mean,
    })),
    ...(await compare("`AgentPruner`", whole, [pruning, peer?.entrant("prune")], { average: mean })),
  );
  const caption =
    "Debates between agents, half to warm up and half timed. All cases use the same ones, and the longer text is a whole debate. Times are means.";
  return [{ caption, rows }];
};

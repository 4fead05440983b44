// Three agents debate for up to five rounds, and stop when their conclusions agree. Their replies are canned.
import { CompressMiddleware, InteractionPruner } from "@dagc/compress-middleware";

const views = {
  architect: ["Orders need transactions, so I recommend PostgreSQL.", "Postgres is still the right choice."],
  developer: ["The schema changes weekly, so I recommend MongoDB.", "JSONB covers that. My vote goes to PostgreSQL."],
  operator: ["We should use PostgreSQL, since we run it already.", "Go with Postgres rather than MongoDB."],
};

const middleware = new CompressMiddleware();
const pruner = new InteractionPruner();
const debaters = Object.entries(views).map(([name, replies]) =>
  middleware.wrap(async (round: number) => `Great question! ${replies[round - 1] ?? replies.at(-1)}`, { name }),
);

for (let round = 1; round <= 5; round++) {
  const outputs = await Promise.all(debaters.map((debater) => debater(round)));
  console.log(`round ${round}`, outputs);
  if (pruner.hasConsensus(outputs, round)) {
    console.log(`Consensus in round ${round}.`);
    break;
  }
}

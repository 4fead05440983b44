// Three agents in a row, each reading the compressed output of the one before. Their replies are canned.
import { CompressMiddleware, TokenBudget } from "@dagc/compress-middleware";

async function researcher(_question: string): Promise<string> {
  return `Great question! I spent some time going through the dashboards and the logs of the past week. Performance work is always a matter of trade-offs, and reasonable people weigh them differently.

Basically, checkout latency rose from 180 ms to 940 ms after the deploy on Tuesday. The slow requests all pass through \`loadCart\` in src/cart/store.ts. Many teams run into this kind of thing as their systems grow over time. The cache is not the cause. Caches are often the first suspect in such cases, and I understand the instinct very well.

There are many ways to think about the situation, and each has its own merits and drawbacks. In my experience a calm and methodical approach tends to pay off in the long run.

The root cause is the index that migration 0042 dropped. I hope this helps!`;
}

async function planner(findings: string): Promise<string> {
  return `Let me think about this carefully. A good plan balances speed against risk, and leaves room for surprises along the way. I have read the findings closely and they paint a fairly consistent picture of what has been going on.

${findings}

It is worth noting that cart_items has 2 million rows. Do not build the index during business hours. Keeping everyone informed will matter a good deal, as it always does with changes of this kind. Teams that rehearse their changes tend to sleep better afterwards.

I recommend rebuilding the index tonight:

\`\`\`sql
CREATE INDEX CONCURRENTLY cart_items_cart_id ON cart_items (cart_id);
\`\`\``;
}

async function reviewer(plan: string): Promise<string> {
  const verdict = plan.includes("CONCURRENTLY") ? "I approve the plan." : "I reject the plan.";
  return `Thanks! Reviews exist to catch what the author has stopped seeing, so I went through each step in turn. The reasoning is laid out clearly and was a pleasure to follow from start to finish. A concurrent build does not lock the table. ${verdict}`;
}

const budget = new TokenBudget({ workflowLimit: 2_000, perAgentLimit: 1_000, strict: true });
const middleware = new CompressMiddleware({ budget });

let message = "Why is checkout slow?";
for (const agent of [researcher, planner, reviewer]) {
  message = await middleware.wrap(agent)(message);
  console.log(`--- ${agent.name}\n${message}\n`);
}
console.table(middleware.compressionLog);
console.table(budget.summary());

// A supervisor asks its workers, and stops asking the one that only repeats the others. Their replies are canned.
import { type AgentMessage, AgentPruner, CompressMiddleware, TokenBudget } from "@dagc/compress-middleware";

const task = "Find out why the nightly export fails.";

function worker(name: string, findings: string[]) {
  return { name, run: async (_board: AgentMessage[]) => ({ text: `Let me think about this. ${findings.shift()}` }) };
}

const budget = new TokenBudget();
const middleware = new CompressMiddleware({ budget });
const pruner = new AgentPruner();
let workers = [
  worker("logs", ["The job dies at 02:14 with ENOSPC on /var/export.", "Last night's file reached 41 GB."]),
  worker("config", ["The retention setting keep_days went from 7 to 70.", "Commit 9f3c2ab made that change."]),
  { name: "parrot", run: async (board: AgentMessage[]) => ({ text: `I agree. ${board.at(-1)?.content}` }) },
].map((agent) => middleware.wrap(agent));

const board: AgentMessage[] = [];
for (const round of [1, 2]) {
  for (const agent of workers) {
    const { text } = await agent.run(board);
    board.push({ name: agent.name, content: text });
    console.log(`round ${round}, ${agent.name}: ${text}`);
  }
  const pruned = pruner.shouldPrune(pruner.scoreAgents(board, task));
  for (const { name } of workers) if (pruned.includes(name)) console.log(`${name} adds nothing, and is dismissed`);
  workers = workers.filter(({ name }) => !pruned.includes(name));
}
console.table(budget.summary());

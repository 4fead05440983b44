import type { ChatMessage } from "../src/writers/index.js";

const WORDS = "order cache retry socket parser invoice queue shard token worker config schema export billing".split(
  " ",
);

/** A made-up agent run that reads code, logs and JSON, and writes files. A round is about 2 kB. */
export function agentHistory(seed: number, rounds: number): ChatMessage[] {
  let state = seed + 1;
  const below = (limit: number): number => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return (state >>> 8) % limit;
  };
  const word = (): string => WORDS[below(WORDS.length)];
  const some = <Item>(make: () => Item): Item[] => Array.from({ length: 5 + below(50) }, make);
  const code = (): string =>
    some(() => `  const ${word()}_${below(900)} = await ${word()}.${word()}(${below(99)});`).join("\n");
  const log = (): string =>
    some(() => `09:${10 + below(50)} INFO the ${word()} took ${below(900)}ms for job-${below(9_000)}`).join("\n");
  const rows = (): string =>
    JSON.stringify({ page: 1, rows: some(() => ({ id: `ID-${below(90_000)}`, kind: word(), amount: below(900) })) });
  const tools = Object.entries({ read_file: code, run: log, query: rows, write_file: () => "Saved." });

  const messages: ChatMessage[] = [
    { role: "system", content: "You maintain a web service." },
    { role: "user", content: `Find out why the ${word()} fails for job-${below(9_000)}. Do not touch production.` },
  ];
  for (let round = 0; round < rounds; round++) {
    const [name, result] = tools[below(tools.length)];
    const input = {
      path: `src/${word()}/${word()}_${below(50)}.ts`,
      content: name === "write_file" ? code() : undefined,
    };
    const call = { id: `call_${round}`, function: { name, arguments: JSON.stringify(input) } };
    messages.push({ role: "assistant", content: `Next I will check the ${word()}.`, tool_calls: [call] });
    messages.push({ role: "tool", tool_call_id: call.id, content: result() });
  }
  return messages;
}

// One task on the reference MCP file server, done with plain tool calls and with Dagic.
import assert from "node:assert/strict";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json, text } from "@dagc/dagic";
import { toAiSdkTool } from "@dagc/dagic/ai-sdk";
import { fromMcpClient } from "@dagc/dagic/mcp";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { jsonSchema, type ToolSet, tool } from "ai";
import { type Invoice, writeLedger } from "./ledger.js";
import { runAgent, type Turn, type Usage } from "./scripted-agent.js";

const TASK =
  'The key "ledger" in settings.json names a file of invoices. Save those that are overdue in the EU to overdue.json, and tell me their total.';

const overdueOf = (invoices: Invoice[]): Invoice[] =>
  invoices.filter((it) => it.status === "overdue" && it.region === "EU");
const totalOf = (invoices: Invoice[]): number => invoices.reduce((sum, { amount }) => sum + amount, 0);
const answer = (total: number | string): string => `Saved them to overdue.json. They total ${total}.`;

/** The shortest way with plain calls, by a model that filters and adds without a slip. */
const PLAIN_SCRIPT: Turn[] = [
  () => ({ tool: "read_text_file", input: { path: "settings.json" } }),
  ([settings]) => ({ tool: "read_text_file", input: { path: JSON.parse(settings).ledger } }),
  ([, ledger]) => ({
    tool: "write_file",
    input: { path: "overdue.json", content: JSON.stringify(overdueOf(JSON.parse(ledger))) },
  }),
  ([, ledger]) => answer(totalOf(overdueOf(JSON.parse(ledger)))),
];

const READ_LEDGER = `settings = parse(get(read_text_file(object(["path"], ["settings.json"])), "content"));
invoices = parse(get(read_text_file(object(["path"], [get(settings, "ledger")])), "content"));`;

/** The model cannot know the invoices' fields, so it first spends a turn on a look at five of them. */
const DAGIC_SCRIPT: Turn[] = [
  () => ({ tool: "run_dagic", input: { program: `${READ_LEDGER}\noutput(take(invoices, "5"));` } }),
  () => ({
    tool: "run_dagic",
    input: {
      program: `${READ_LEDGER}
overdue = filter(filter(invoices, "status", "==", "overdue"), "region", "==", "EU");
saved = write_file(object(["path", "content"], ["overdue.json", to_text(overdue)]));
output(after(saved, sum(pluck(overdue, "amount"))));`,
    },
  }),
  ([, total]) => answer(total),
];

async function plainTools(client: Client): Promise<ToolSet> {
  const tools: ToolSet = {};
  for (const { name, description, inputSchema } of (await client.listTools()).tools) {
    tools[name] = tool({
      description,
      inputSchema: jsonSchema<Record<string, unknown>>(inputSchema as object),
      async execute(input) {
        const { content } = await client.callTool({ name, arguments: input });
        return content.map((block) => (block.type === "text" ? block.text : "")).join("");
      },
    });
  }
  return tools;
}

/** Does the task both ways on a ledger of this many invoices, and checks each one's answer and file. */
export async function compareOnLedger(count: number): Promise<{ plain: Usage; dagic: Usage }> {
  const folder = await mkdtemp(join(tmpdir(), "dagic-"));
  const client = new Client({ name: "dagic-example", version: "1.0.0" });
  try {
    const expected = overdueOf(await writeLedger(folder, count));
    const server = createRequire(import.meta.url).resolve("@modelcontextprotocol/server-filesystem/dist/index.js");
    await client.connect(
      new StdioClientTransport({ command: process.execPath, args: [server, folder], stderr: "ignore" }),
    );

    const attempt = async (tools: ToolSet, script: Turn[]): Promise<Usage> => {
      const usage = await runAgent(TASK, tools, script);
      const saved = join(folder, "overdue.json");
      assert.equal(usage.answer, answer(totalOf(expected)));
      assert.deepEqual(JSON.parse(await readFile(saved, "utf8")), expected);
      await rm(saved);
      return usage;
    };
    return {
      plain: await attempt(await plainTools(client), PLAIN_SCRIPT),
      dagic: await attempt({ run_dagic: toAiSdkTool([await fromMcpClient(client), json, text]) }, DAGIC_SCRIPT),
    };
  } finally {
    await client.close();
    await rm(folder, { recursive: true });
  }
}

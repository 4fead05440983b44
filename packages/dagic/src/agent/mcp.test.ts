import { Client } from "@modelcontextprotocol/client";
import { InMemoryTransport, McpServer } from "@modelcontextprotocol/server";
import { afterAll, expect, test, vi } from "vitest";
import { z } from "zod";
import { createDagicTool, json } from "../index.js";
import { fromMcpClient } from "./mcp.js";

const blocks = (...texts) => ({ content: texts.map((text) => ({ type: "text", text })) });
const onHang = vi.fn();
const server = new McpServer({ name: "shop", version: "1.0.0" });
server.registerTool("say", { inputSchema: z.object({ texts: z.array(z.string()) }) }, ({ texts }) => blocks(...texts));
server.registerTool("stock.level", { description: "Counts.", outputSchema: z.object({ left: z.number() }) }, () => ({
  ...blocks("Three are left."),
  structuredContent: { left: 3 },
}));
server.registerTool("get", {}, () => ({ ...blocks("Closed today."), isError: true }));
server.registerTool("hang", {}, ({ mcpReq }) => new Promise(() => onHang(mcpReq.signal)));

const client = new Client({ name: "test", version: "1.0.0" });
const [near, far] = InMemoryTransport.createLinkedPair();
await Promise.all([server.connect(far), client.connect(near)]);
afterAll(() => client.close());

const tool = createDagicTool([await fromMcpClient(client, { prefix: "shop_" }), json]);
const run = async (call, options) => (await tool.execute({ program: `output([${call}]);` }, options)).text;

test("the description gives each tool's input and result", () => {
  expect(tool.description).toContain(
    "shop_stock_level(input: json) -> json // Counts. Takes {} Returns {left: number}",
  );
});

test.each([
  [['{"id": 1}'], { id: 1 }],
  [["007"], "007"],
  [["[warn] late"], "[warn] late"],
  [
    ["[1]", "b"],
    [[1], "b"],
  ],
  [[], null],
])("the text blocks %j become %j", async (texts, value) => {
  expect(JSON.parse(await run(`shop_say(object(["texts"], [${JSON.stringify(texts)}]))`))).toEqual([value]);
});

test("structured content is preferred", async () => {
  expect(await run('shop_stock_level(parse("{}"))')).toBe('[{"left":3}]');
});

test("a wrong input and a tool's error fail the run", async () => {
  expect(await run('shop_say(parse("{}"))')).toMatch(/does not fit.*required property "texts"/);
  expect(await run('shop_get(parse("{}"))')).toContain("CALL_FAILED: shop_get: Closed today.");
});

test("an abort reaches the server", async () => {
  const controller = new AbortController();
  onHang.mockImplementation(() => controller.abort());
  await expect(run('shop_hang(parse("{}"))', controller)).rejects.toThrow("ABORTED");
  await vi.waitFor(() => expect(onHang.mock.calls[0][0].aborted).toBe(true), 60_000);
});

test("only chooses tools, and refuses a name that is not there", async () => {
  expect((await fromMcpClient(client, { only: ["say"] })).functions.map(({ name }) => name)).toEqual(["say"]);
  await expect(fromMcpClient(client, { only: ["shout"] })).rejects.toThrow('no tool "shout"');
});

import { existsSync } from "node:fs";
import { delimiter, dirname } from "node:path";
import { referenceOf } from "@dagc/rescue";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished, test } from "vitest";
import { conversation } from "../../../proxy/src/testing/conversation.js";
import { printed } from "../../../proxy/src/testing/programs.js";
import { post, scriptedUpstream } from "../../../proxy/src/testing/setup.js";
import { DAGC, folderWith, start } from "./testing/run.js";

const WRAP = [...DAGC, "wrap"];
/** Tells how it was started, and waits for a signal. */
const WAITER = `#!${process.execPath}
console.log(JSON.stringify({ args: process.argv.slice(2), env: process.env }));
process.on("SIGTERM", () => process.exit(7));
setTimeout(() => {}, 60_000);`;

async function waiting(name, flags, env) {
  const HOME = folderWith({ [name]: WAITER });
  const wrapped = start([...WRAP, ...flags, name, "a prompt"], {
    ...env,
    HOME,
    PATH: `${HOME}${delimiter}${process.env.PATH}`,
  });
  return { ...wrapped, given: JSON.parse((await printed(wrapped.child, /(.*)\n/))[1]) };
}

test("any command is chained to the base URLs that it had, and the savings follow on standard error", async () => {
  const upstream = await scriptedUpstream();
  const own = { OPENAI_BASE_URL: `${upstream.url}/one/v1`, ANTHROPIC_BASE_URL: `${upstream.url}/two` };
  const { child, ended, given } = await waiting("agent", ["--max-tokens", "6000", "--"], own);
  const body = { model: "gpt-4o", messages: conversation(12) };
  await (await post(`${given.env.OPENAI_BASE_URL}/chat/completions`, body)).text();
  await (await fetch(`${given.env.OPENAI_API_BASE}/models`)).text();
  await (await fetch(`${given.env.ANTHROPIC_BASE_URL}/v1/models`)).text();
  child.kill("SIGTERM");

  const { code, stdout, stderr } = await ended;
  expect(upstream.seen.map(({ url }) => url)).toEqual(["/one/v1/chat/completions", "/one/v1/models", "/two/v1/models"]);
  expect(given.args).toEqual(["a prompt"]);
  expect([code, stdout]).toEqual([7, `${JSON.stringify(given)}\n`]);
  expect(stderr).toMatch(/Model requests +1\n.*Tokens saved +[\d,]{5,} .*Money saved +\$0\.\d+/s);
});

test("the recall tool returns what the proxy cut, under any credential, and the originals go at the end", async () => {
  const upstream = await scriptedUpstream();
  const { child, ended, given } = await waiting("claude", ["--max-tokens", "6000"], {
    ANTHROPIC_BASE_URL: upstream.url,
  });
  const messages = conversation(12);
  const tools = [{ type: "function", function: { name: "mcp__dagc_wrap__dagc_recall" } }];
  await (
    await post(`${given.env.ANTHROPIC_BASE_URL}/v1/chat/completions`, { messages, tools }, { "x-api-key": "k" })
  ).text();

  const { command, args } = JSON.parse(given.args[0].replace("--mcp-config=", "")).mcpServers.dagc_wrap;
  const client = new Client({ name: "test", version: "1" });
  await client.connect(new StdioClientTransport({ command, args }));
  onTestFinished(() => client.close());
  const reference = referenceOf(messages[3].content);
  const recall = (input) => client.callTool({ name: "dagc_recall", arguments: input });
  expect(upstream.seen[0].text).toContain(reference);
  expect((await client.listTools()).tools).toMatchObject([
    { name: "dagc_recall", inputSchema: { required: ["reference"] } },
  ]);
  expect((await recall({ reference: Number(reference) })).content).toEqual([
    { type: "text", text: messages[3].content },
  ]);
  expect(await recall({ reference: "100000000000000" })).toMatchObject({ isError: true });

  expect(existsSync(args.at(-1))).toBe(true);
  child.kill("SIGTERM");
  await ended;
  expect(existsSync(dirname(args.at(-1)))).toBe(false);
});

test("a command that dies of a signal is followed by dagc, which says that nothing was compressed", async () => {
  const { url } = await scriptedUpstream();
  const { child, ended } = await waiting("agent", ["--upstream", url], {});
  child.kill("SIGINT");
  expect(await ended).toMatchObject({ signal: "SIGINT", stderr: expect.stringContaining("Nothing was compressed") });
});

test("a command that is not there gives one line and 127", async () => {
  const { url } = await scriptedUpstream();
  expect(await start([...WRAP, "--upstream", url, "no-such-command"]).ended).toMatchObject({
    code: 127,
    stderr: "dagc: cannot run no-such-command: it is not on the PATH\n",
  });
});

test("dagc stats reads what dagc proxy counted, and names the address when it is gone", async () => {
  const upstream = await scriptedUpstream();
  const proxy = start([...DAGC, "proxy", "--upstream", upstream.url, "--port", "0"]);
  const [, url] = await printed(proxy.child, /listening on (\S+),/);
  await (await post(`${url}/v1/chat/completions`, { messages: conversation(0) })).text();
  const stats = (...flags) => start([...DAGC, "stats", "--url", url, ...flags]).ended;
  expect((await stats()).stdout).toMatch(/Model requests +1\n.*First request of a conversation +1/s);
  expect(JSON.parse((await stats("--json")).stdout)).toMatchObject({ version: 1, counts: { requests: 1 } });
  proxy.child.kill("SIGINT");
  expect((await proxy.ended).code).toBe(0);
  expect(await stats()).toMatchObject({ code: 1, stderr: expect.stringContaining(`no proxy answers at ${url}`) });
});

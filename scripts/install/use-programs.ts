import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished } from "vitest";
import { listen } from "../../apps/proxy/src/testing/listen.js";
import { freePort } from "../../apps/proxy/src/testing/programs.js";
import { ROOT } from "../workspace.js";
import type { Project } from "./project.js";

const HISTORY_FILE = join(ROOT, "docs/examples/history.json");
const messages = JSON.parse(readFileSync(HISTORY_FILE, "utf8"));
const CUT = "[cut";

const AGENT = `
const url = process.env.OPENAI_BASE_URL;
// The server may still be starting.
while (!(await fetch(new URL("/dagc/health", url)).catch(() => false))) await new Promise((go) => setTimeout(go, 200));
const body = ${JSON.stringify(JSON.stringify({ model: "gpt-4o", messages }))};
await fetch(url + "/chat/completions", { method: "POST", headers: { "content-type": "application/json" }, body });
console.log(await (await fetch(new URL("/dagc", url))).text());`;

/** Sends a request through the proxy that `start` runs, which takes its worker and its page. */
async function useProxy({ folder, run }: Project, start: (flags: string) => string): Promise<string> {
  const bodies: string[] = [];
  const provider = await listen(
    createServer(async (request, response) => {
      bodies.push(await text(request));
      response.end("{}");
    }),
  );
  onTestFinished(provider.close);
  writeFileSync(join(folder, "agent.js"), AGENT);
  const output = await run(start(`--upstream ${provider.url}/v1 --max-tokens 1000`));
  expect(bodies).toEqual([expect.stringContaining(CUT)]);
  expect(output).toContain("</html>");
  return output;
}

async function useServer(project: Project, program: string, after = ""): Promise<string> {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  return useProxy(
    project,
    (flags) => `${program} --port ${port} ${flags} & trap "kill $!" EXIT
      export URL=${url}; OPENAI_BASE_URL=$URL/v1 timeout 120 node agent.js; ${after}`,
  );
}

async function useMcp({ folder, run }: Project, program: string): Promise<void> {
  const client = { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "test", version: "1" } };
  const requests = [
    { id: 1, method: "initialize", params: client },
    { method: "notifications/initialized" },
    { id: 2, method: "tools/call", params: { name: "dagc_compress", arguments: { messages } } },
  ].map((request) => `${JSON.stringify({ jsonrpc: "2.0", ...request })}\n`);
  writeFileSync(join(folder, "requests.jsonl"), requests.join(""));
  // The server stops when its input ends, so that stays open until both replies are there.
  const sender = `cat requests.jsonl; timeout 120 bash -c 'until grep -q "\\"id\\":2" replies; do sleep 0.2; done'`;
  expect(await run(`: > replies; (${sender}) | ${program} > replies; cat replies`)).toContain(CUT);
}

async function useCli(project: Project): Promise<void> {
  const { folder, run } = project;
  cpSync(HISTORY_FILE, join(folder, "history.json"));
  expect(await run("dagc compress history.json | tee smaller.json")).toContain(CUT);

  // Enough to start the workers.
  const conversations = 500;
  writeFileSync(join(folder, "many.jsonl"), `${JSON.stringify({ messages })}\n`.repeat(conversations));
  expect(Number(await run(`dagc compress many.jsonl --jobs 2 | grep -cF '${CUT}'`))).toBe(conversations);

  writeFileSync(join(folder, "tax.py"), "def vat(amount):\n    return amount * 0.2\n");
  const outline = await run("dagc skeleton tax.py --depth 2");
  expect(outline).toContain("def vat(amount)");
  expect(outline).not.toContain("0.2");

  expect(await run(`echo 'print(add(create("1"), create("2")));' | dagc run -`)).toContain("3");
  expect(await run("dagc audit history.json history.json")).not.toBe("");
  expect(await run("dagc evaluate history.json -o report.html >&2; grep -c '<svg' report.html")).toMatch(/^[1-9]/);
  expect(await run("dagc benchmark history.json")).toContain("dagc");
  await useProxy(project, (flags) => `dagc wrap ${flags} -- node agent.js`);
  expect(await useServer(project, "dagc proxy", "dagc stats --url $URL --json")).toMatch(/"requests": ?1/);
  await useMcp(project, "dagc mcp");
}

/** For each program, a use that reaches every file which it loads late. */
export const USE_PROGRAM: Record<string, (project: Project) => Promise<unknown>> = {
  dagc: useCli,
  "dagc-mcp": (project) => useMcp(project, "dagc-mcp"),
  "dagc-server": (project) => useServer(project, "dagc-server"),
};

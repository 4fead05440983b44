import { readdirSync, readFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { delimiter, join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { toolOutput } from "../../../proxy/src/testing/conversation.js";
import { scriptedUpstream } from "../../../proxy/src/testing/setup.js";
import { sendJson, signatureFor } from "../../../proxy/src/testing/upstream.js";
import { standInForProviders } from "./testing/https-front.js";
import { DAGC, folderWith, start } from "./testing/run.js";

// The folder that holds the real `claude` and `codex`. docs/wrap.md has the command.
const agents = process.env.DAGC_AGENTS;

const READS = 12;
const PARTS = Object.fromEntries(Array.from({ length: READS }, (_, at) => [`part-${at}.txt`, toolOutput(at, 150)]));
const TASK = "Find out why the nightly job fails.";
const ANSWER = "The disk was full.";
const RECALL = "mcp__dagc_wrap__dagc_recall";
/** Codex describes it inside the tool that runs code. */
const RECALL_SECTION = /\n\n### `mcp__dagc_wrap__dagc_recall`.*?\n```(?=\n\n|$)/s;

const claims = { exp: 4e9, "https://api.openai.com/auth": { chatgpt_plan_type: "plus", chatgpt_account_id: "test" } };
const token = [{ alg: "none" }, claims, {}]
  .map((it) => Buffer.from(JSON.stringify(it)).toString("base64url"))
  .join(".");
const tokens = { id_token: token, access_token: token, refresh_token: "test", account_id: "test" };
const account = {
  id: "test",
  workspace_backend_origin: "https://chatgpt.com",
  account_routing_override: "NO_CONSTRAINT",
};

const claude = (env, settings = {}) => ({
  argv: ["claude", "-p", TASK, "--output-format", "json"],
  env: { ...env, CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1", DISABLE_TELEMETRY: "1" },
  files: { ".claude/settings.json": JSON.stringify(settings) },
  read: (path) => ({ name: "Read", input: { file_path: path } }),
  recall: (reference) => ({ name: RECALL, input: { reference } }),
  tools: (body) => body.tools,
  window: (stdout) => /"contextWindow":(\d+)/.exec(stdout)[1],
});

const codex = (login, config = "") => ({
  argv: ["codex", "exec", "--skip-git-repo-check", TASK],
  env: {},
  files: {
    ".codex/config.toml": `${config}\n[analytics]\nenabled = false\n[feedback]\nenabled = false\n`,
    ".codex/auth.json": JSON.stringify(login),
  },
  read: (path) => ({ name: "exec", input: `text((await tools.exec_command({ cmd: "cat ${path}" })).output)` }),
  recall: (reference) => ({
    name: "exec",
    input: `text((await tools.${RECALL}({ reference: "${reference}" })).content[0].text)`,
  }),
  tools: (body) => (body.tools ?? body.input[0].tools).flatMap((tool) => tool.tools ?? [tool]),
  window(_stdout, home) {
    const sessions = join(home, ".codex/sessions");
    const log = readdirSync(sessions, { recursive: true }).find((name) => name.endsWith(".jsonl"));
    return /"model_context_window":(\d+)/.exec(readFileSync(join(sessions, log), "utf8"))[1];
  },
});

const KEY = { ANTHROPIC_API_KEY: "sk-ant-dummy" };
const gateway = (url) => `model_provider = "own"\n[model_providers.own]\nname = "Own"\nbase_url = "${url}/own/v1"`;
const CASES = {
  "Claude Code, API key": () => claude(KEY),
  "Claude Code, subscription": () => claude({ CLAUDE_CODE_OAUTH_TOKEN: "sk-ant-oat01-dummy" }),
  "Claude Code, base URL in settings": (url) => claude(KEY, { env: { ANTHROPIC_BASE_URL: `${url}/own` } }),
  "Codex, API key": () => codex({ OPENAI_API_KEY: "sk-dummy" }),
  "Codex, subscription": () => codex({ auth_mode: "chatgpt", tokens, last_refresh: new Date() }),
  "Codex, own provider": (url) => codex({}, gateway(url)),
};

async function run(agentFor, prefix, turn) {
  const cwd = folderWith(PARTS);
  const upstream = await scriptedUpstream({
    turn: (seen, step) => ({
      ...turn({ agent, cwd, seen, step }),
      signature: seen.api === "anthropic" ? signatureFor(JSON.parse(seen.text).messages) : undefined,
    }),
    intercept({ url, headers }, response) {
      if (headers.upgrade) return sendJson(response, 426, {});
      return url.includes("accounts/check") && sendJson(response, 200, { accounts: [account] });
    },
  });
  const agent = agentFor(upstream.url);
  const HOME = folderWith(agent.files);
  const PATH = `${agents}${delimiter}${process.env.PATH}`;
  const env = { ...agent.env, ...standInForProviders(upstream), NO_PROXY: "127.0.0.1", HOME, PATH };
  const { code, stdout, stderr } = await start([...prefix, ...agent.argv], env, cwd).ended;
  expect(code, stderr).toBe(0);
  expect(stdout).toContain(ANSWER);
  expect(upstream.rejections).toEqual([]);
  for (const [name, content] of Object.entries(agent.files))
    expect(readFileSync(join(HOME, name), "utf8")).toBe(content);
  const requests = upstream.seen.filter(({ api }) => api);
  const [{ headers, url, text }] = requests;
  const first = {
    // A gateway of the test's own has a new port each time.
    address: `${headers.host.split(":")[0]}${url}`,
    credential: headers.authorization ?? headers["x-api-key"],
    window: agent.window(stdout, HOME),
  };
  return { first, tools: agent.tools(JSON.parse(text)), requests, stderr };
}

describe("the real agents", () => {
  beforeAll(() => {
    expect(Object.keys(networkInterfaces()), "run this in a network namespace that has only loopback").toEqual(["lo"]);
  });

  test.each(Object.entries(CASES))(
    "%s: a compressed tool loop, with the same tools and window",
    async (name, agentFor) => {
      const direct = await run(agentFor, [], () => ({ text: ANSWER }));
      const wrapped = await run(agentFor, [...DAGC, "wrap", "--max-tokens", "36000"], ({ agent, cwd, seen, step }) => {
        if (step < READS) return { call: agent.read(join(cwd, `part-${step}.txt`)) };
        const reference = /ref (?!123456789012345)(\d{15})/.exec(seen.text)?.[1];
        return step === READS ? { call: agent.recall(reference) } : { text: ANSWER };
      });

      expect(wrapped.first).toEqual(direct.first);
      expect(JSON.stringify(wrapped.tools)).toContain(RECALL);
      const others = wrapped.tools
        .filter(({ name }) => name !== RECALL)
        .map((tool) => ({ ...tool, description: tool.description?.replace(RECALL_SECTION, "") }));
      expect(new Set(others)).toEqual(new Set(direct.tools));

      const [before, after] = wrapped.requests.slice(-2).map(({ text }) => JSON.parse(text));
      const lines = PARTS["part-0.txt"].split("\n").map((line) => JSON.stringify(line).slice(1, -1));
      const recalled = JSON.stringify((after.messages ?? after.input).slice(-2));
      expect(lines.every((line) => JSON.stringify(before).includes(line))).toBe(false);
      expect(lines.filter((line) => !recalled.includes(line))).toEqual([]);
      expect(wrapped.stderr).toMatch(new RegExp(`Model requests +${READS + 2}\nPassthroughs +0\n`));
      const saved = /Tokens saved +(.*)/.exec(wrapped.stderr)[1];
      console.log(`${name}: ${others.length} tools, window ${direct.first.window}, tokens saved ${saved}`);
    },
  );
});

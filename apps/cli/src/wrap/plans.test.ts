import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { planAnyCommand } from "./any-command.js";
import { planClaude } from "./claude.js";
import { planCodex } from "./codex.js";
import { folderWith } from "./testing/run.js";

// These only plan. Nothing is sent anywhere.
const PROXY = "http://127.0.0.1:1";

function planned(planner, { args = [], env = {}, home = {}, project = {}, upstream = undefined } = {}) {
  const cwd = folderWith(project);
  const HOME = folderWith(typeof home === "function" ? home(cwd) : home);
  const plan = planner({ command: join(HOME, "agent"), args, env: { HOME, ...env }, cwd, upstream });
  return { ...plan, ...plan.launch({ proxyUrl: PROXY, scratch: folderWith() }), to: plan.upstream[""] };
}

describe("claude", () => {
  const base = (url, rest = {}) => JSON.stringify({ env: { ANTHROPIC_BASE_URL: url }, ...rest });

  test("tool search is kept on, unless the user had a base URL or a choice of their own", () => {
    expect(planned(planClaude)).toMatchObject({ to: "https://api.anthropic.com", args: [] });
    expect(planned(planClaude).env).toEqual({ ANTHROPIC_BASE_URL: PROXY, ENABLE_TOOL_SEARCH: "true" });
    for (const env of [{ ENABLE_TOOL_SEARCH: "false" }, { ANTHROPIC_BASE_URL: "https://own.test" }]) {
      expect(planned(planClaude, { env }).env).toEqual({ ANTHROPIC_BASE_URL: PROXY });
    }
  });

  test("a settings file beats the shell, and the user's --settings is kept beside ours", () => {
    const home = { ".claude/settings.json": `\uFEFF${base("https://file.test")}\r\n` };
    const env = { ANTHROPIC_BASE_URL: "https://shell.test" };
    const { to, args } = planned(planClaude, {
      home,
      env,
      args: ["--settings", '{"model":"m","env":{"A":"1"}}', "hi"],
    });
    expect([to, args.slice(1)]).toEqual(["https://file.test", ["hi"]]);
    expect(JSON.parse(readFileSync(args[0].replace("--settings=", ""), "utf8"))).toEqual({
      model: "m",
      env: { A: "1", ANTHROPIC_BASE_URL: PROXY },
    });
    expect(planned(planClaude, { home, env, args: ["--setting-sources=project"] }).to).toBe("https://shell.test");
  });

  test("a folder's own base URL counts only once the folder is trusted", () => {
    const project = { ".claude/settings.json": base("https://project.test") };
    const home = (cwd) => ({
      ".claude.json": JSON.stringify({ projects: { [cwd]: { hasTrustDialogAccepted: true } } }),
    });
    expect(() => planned(planClaude, { project })).toThrow("trust the folder");
    expect(planned(planClaude, { project, home }).to).toBe("https://project.test");
  });

  test("a cloud's API is left alone, and a broken settings file is named but not quoted", () => {
    const cloud = planned(planClaude, { env: { CLAUDE_CODE_USE_BEDROCK: "1" } });
    expect([cloud.env, cloud.notices]).toEqual([{}, [expect.stringContaining("not compressed")]]);
    const home = { ".claude/settings.json": "{ secret" };
    expect(() => planned(planClaude, { home })).toThrow(/^(?!.*secret).*settings\.json cannot be parsed/);
  });
});

describe("codex", () => {
  const saying = (status, code = 0) => ({ agent: `#!/bin/sh\necho "${status}" >&2; exit ${code}` });

  test("the login decides the upstream", () => {
    const subscription = saying("Logged in using ChatGPT");
    expect(planned(planCodex, { home: subscription }).to).toBe("https://chatgpt.com/backend-api/codex");
    expect(planned(planCodex, { home: saying("Logged in using an API key") }).to).toBe("https://api.openai.com/v1");
    const keyed = { home: subscription, env: { CODEX_API_KEY: "k" }, args: ["exec"] };
    expect(planned(planCodex, keyed).to).toBe("https://api.openai.com/v1");
    expect(planned(planCodex, { home: saying("Not logged in", 1) })).toMatchObject({ to: undefined, args: [] });
  });

  test("a profile's provider is chained to, and our override follows the user's", () => {
    const home = {
      ".codex/config.toml": '[model_providers.own]\nbase_url = "https://own.test/v1"',
      ".codex/work.config.toml": 'model_provider = "own"',
    };
    expect(planned(planCodex, { home, args: ["-p", "work"] })).toMatchObject({
      to: "https://own.test/v1",
      args: ["-c", `model_providers.own.base_url="${PROXY}"`, "-p", "work"],
    });
    const own = "--config=openai_base_url=https://flag.test/v1?a=b";
    expect(planned(planCodex, { home, args: ["exec", own, "--", "-c"] })).toMatchObject({
      to: "https://flag.test/v1?a=b",
      args: ["exec", own, "-c", `openai_base_url="${PROXY}"`, "--", "-c"],
    });
  });
});

describe("any other command", () => {
  const OWN = "export OPENAI_BASE_URL=https://own.test\r\n";

  test.each([
    [".env", []],
    [".env.local", []],
    ["../.env", []],
    ["src/.env", ["src/agent.py"]],
    ["config/variables", ["--env-file=config/variables"]],
  ])("a base URL in %s is not hidden, since its key would go to another host", (file, args) => {
    const cwd = join(folderWith({ [join("app", file)]: OWN, "app/src/agent.py": "" }), "app");
    const { launch, notices } = planAnyCommand({ command: "python", args, env: {}, cwd });
    expect(Object.keys(launch({ proxyUrl: PROXY }).env)).toEqual(["ANTHROPIC_BASE_URL", "GOOGLE_GEMINI_BASE_URL"]);
    expect(notices).toEqual([expect.stringContaining(join(cwd, file))]);
  });

  test("a template of a .env file does not count", () => {
    expect(planned(planAnyCommand, { project: { ".env.example": OWN } }).env).toHaveProperty("OPENAI_BASE_URL");
  });
});

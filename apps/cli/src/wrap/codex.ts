import { RECALL_TOOL } from "@dagc/rescue";
import spawn from "cross-spawn";
import { flagsOf } from "./arguments.js";
import { codexConfig, overridesIn } from "./codex-config.js";
import { type Hookup, type Invocation, type Plan, SERVER_NAME, unwrapped } from "./plan.js";

const API = "https://api.openai.com/v1";
const SUBSCRIPTION = "https://chatgpt.com/backend-api/codex";
const PATIENCE_MS = 20_000;

/** Codex is asked, because its login may be in the system's keyring. */
function loginOf({ command, args, env, cwd }: Invocation): "key" | "subscription" | undefined {
  if (env.CODEX_API_KEY && flagsOf(args).some((arg) => ["exec", "e", "review"].includes(arg))) return "key";
  const overrides = overridesIn(args).flatMap(({ value }) => ["-c", value]);
  const options = { env, cwd, encoding: "utf8", timeout: PATIENCE_MS } as const;
  const { status, stdout, stderr } = spawn.sync(command, [...overrides, "login", "status"], options);
  if (status !== 0) return undefined;
  return /API key/i.test(`${stdout}${stderr}`) ? "key" : "subscription";
}

/** JSON's strings, arrays and booleans are TOML's too. */
const setting = (key: string, value: string | string[] | boolean): string[] => [
  "-c",
  `${key}=${JSON.stringify(value)}`,
];

function recallSettings(recall: Hookup["recall"]): string[] {
  if (!recall) return [];
  // Codex waits only for a required server. A tool that came after the first request would void the cache.
  const server = { ...recall, required: true, default_tools_approval_mode: "approve", omit_tools_from: ["deferred"] };
  return Object.entries(server).flatMap(([key, value]) => setting(`mcp_servers.${SERVER_NAME}.${key}`, value));
}

export function planCodex(invocation: Invocation): Plan {
  const { args } = invocation;
  const config = codexConfig(invocation);
  const provider = flagsOf(args).includes("--oss") ? "oss" : (config("model_provider") ?? "openai");
  const key = provider === "openai" ? ["openai_base_url"] : ["model_providers", provider, "base_url"];
  const configured = config(...key);
  if (!configured && provider !== "openai") return unwrapped(args, `Codex's provider "${provider}" has no base_url`);

  const chosen = invocation.upstream ?? configured;
  const login = chosen ? undefined : loginOf(invocation);
  if (!chosen && !login) return unwrapped(args, "Codex reports no login, which decides the upstream");
  return {
    upstream: { "": chosen ?? (login === "key" ? API : SUBSCRIPTION) },
    // Codex may describe its tools inside the one that runs code.
    recallTool: `mcp__${SERVER_NAME}__${RECALL_TOOL.name}`,
    notices:
      login === "subscription"
        ? ["Behind a proxy, Codex does not look up a workspace's regional backend. If yours has one, give --upstream."]
        : [],
    launch({ proxyUrl, recall }) {
      // The last override wins, so ours follow the user's.
      const at = overridesIn(args).at(-1)?.end ?? 0;
      return { args: args.toSpliced(at, 0, ...setting(key.join("."), proxyUrl), ...recallSettings(recall)), env: {} };
    },
  };
}

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { RECALL_TOOL } from "@dagc/rescue";
import { DagcError } from "@dagc/types";
import { occurrences } from "./arguments.js";
import { type Layer, settingsLayers, trustsFolder } from "./claude-settings.js";
import { type Environment, type Hookup, type Invocation, type Plan, SERVER_NAME, unwrapped } from "./plan.js";

const FIRST_PARTY = "https://api.anthropic.com";
const CLOUDS = ["CLAUDE_CODE_USE_BEDROCK", "CLAUDE_CODE_USE_VERTEX", "CLAUDE_CODE_USE_FOUNDRY"];

/** With `=`, these flags take one value. Without it they would swallow the prompt. */
function recallFlags(recall: Hookup["recall"]): string[] {
  if (!recall) return [];
  // Behind tool search the model would not see the tool, and loading it later would void the cache.
  const mcpServers = { [SERVER_NAME]: { ...recall, alwaysLoad: true } };
  return [`--mcp-config=${JSON.stringify({ mcpServers })}`, `--allowedTools=mcp__${SERVER_NAME}__${RECALL_TOOL.name}`];
}

/** Only --settings beats a settings file, and only the last --settings counts, so the user's own is merged in. */
function overrideSettings(args: string[], layers: Layer[], { proxyUrl, scratch }: Hookup): string[] {
  const own = layers.find(({ source }) => source === "flag")?.settings;
  // A file, since the user's settings may hold a key that must not show in the process list.
  const path = join(scratch, "claude-settings.json");
  writeFileSync(path, JSON.stringify({ ...own, env: { ...own?.env, ANTHROPIC_BASE_URL: proxyUrl } }));
  const replaced = occurrences(args, "--settings");
  return [`--settings=${path}`, ...args.filter((_, at) => !replaced.some(({ start, end }) => at >= start && at < end))];
}

export function planClaude(invocation: Invocation): Plan {
  const { args } = invocation;
  const layers = settingsLayers(invocation);
  const env: Environment = Object.assign({}, invocation.env, ...layers.map(({ settings }) => settings.env));
  const cloud = CLOUDS.find((name) => /^(1|true|yes|on)$/i.test(env[name] ?? ""));
  if (cloud) return unwrapped(args, `${cloud} is set, and dagc wrap serves only the Anthropic API`);

  const setter = layers.findLast(({ settings }) => settings.env?.ANTHROPIC_BASE_URL !== undefined)?.source;
  if (setter === "managed") return unwrapped(args, "Your organisation's managed settings fix the base URL");
  // Otherwise a cloned repository could have the user's key sent to any host, before Claude Code asks for trust.
  if ((setter === "project" || setter === "local") && !invocation.upstream && !trustsFolder(invocation)) {
    throw new DagcError(
      "INVALID_INPUT",
      "this folder's .claude settings set ANTHROPIC_BASE_URL, and Claude Code has not been told to trust the folder; run claude here once, or give --upstream",
    );
  }

  const wasDirect = URL.parse(env.ANTHROPIC_BASE_URL || FIRST_PARTY)?.origin === FIRST_PARTY;
  // Some versions turn tool search off behind any base URL, which adds every tool's definition to every request.
  const toolSearch = wasDirect && env.ENABLE_TOOL_SEARCH === undefined ? { ENABLE_TOOL_SEARCH: "true" } : {};
  return {
    upstream: { "": invocation.upstream ?? (env.ANTHROPIC_BASE_URL || FIRST_PARTY) },
    notices: wasDirect ? ["Behind a proxy, Claude Code turns off Remote Control and server-managed settings."] : [],
    launch: (hookup) => ({
      args: [...recallFlags(hookup.recall), ...(setter ? overrideSettings(args, layers, hookup) : args)],
      env: { ANTHROPIC_BASE_URL: hookup.proxyUrl, ...toolSearch },
    }),
  };
}

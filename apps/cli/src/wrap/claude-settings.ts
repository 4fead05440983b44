import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { DagcError } from "@dagc/types";
import { flagsOf, occurrences } from "./arguments.js";
import type { Environment, Invocation } from "./plan.js";
import { readSettings } from "./settings-file.js";

export interface Layer {
  source: "user" | "project" | "local" | "flag" | "managed";
  settings: { env?: Environment };
}

const MANAGED_FOLDERS: Partial<Record<NodeJS.Platform, string>> = {
  darwin: "/Library/Application Support/ClaudeCode",
  win32: "C:\\Program Files\\ClaudeCode",
};

const readJson = <T = Layer["settings"]>(path: string): T | undefined => readSettings<T>(path, JSON.parse);
const homeOf = (env: Environment): string => env.HOME || homedir();

function flagSettings({ args, cwd }: Invocation): Layer["settings"] | undefined {
  const given = occurrences(args, "--settings").at(-1)?.value.trim();
  if (!given?.startsWith("{")) return given ? readJson(resolve(cwd, given)) : undefined;
  try {
    return JSON.parse(given);
  } catch {
    throw new DagcError("INVALID_OPTION", "claude's --settings is not valid JSON");
  }
}

/** Claude Code's settings, weakest first. Their `env` beats the shell's. */
export function settingsLayers(invocation: Invocation): Layer[] {
  const { args, env, cwd } = invocation;
  const chosen = occurrences(args, "--setting-sources").at(-1)?.value.split(",");
  const file = (source: Layer["source"], ...path: string[]) => ({
    source,
    settings: !chosen || chosen.some((name) => name.trim() === source) ? readJson(join(...path)) : undefined,
  });
  const managed = join(MANAGED_FOLDERS[process.platform] ?? "/etc/claude-code", "managed-settings.json");
  const userFolder = env.CLAUDE_CONFIG_DIR || join(homeOf(env), ".claude");
  return [
    file("user", userFolder, "settings.json"),
    // In the home folder, the project's file is the user's own.
    ...(join(cwd, ".claude") === userFolder ? [] : [file("project", cwd, ".claude", "settings.json")]),
    file("local", cwd, ".claude", "settings.local.json"),
    { source: "flag", settings: flagSettings(invocation) },
    { source: "managed", settings: readJson(managed) },
  ].filter((layer): layer is Layer => Boolean(layer.settings));
}

/** Whether Claude Code would apply this folder's settings without asking first. */
export function trustsFolder({ args, env, cwd }: Invocation): boolean {
  if (flagsOf(args).some((arg) => arg === "-p" || arg === "--print")) return true;
  type State = { projects?: Record<string, { hasTrustDialogAccepted?: boolean }> };
  const projects = readJson<State>(join(env.CLAUDE_CONFIG_DIR || homeOf(env), ".claude.json"))?.projects;
  return projects?.[cwd]?.hasTrustDialogAccepted === true;
}

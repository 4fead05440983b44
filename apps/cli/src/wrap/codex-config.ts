import { homedir } from "node:os";
import { join } from "node:path";
import { parse } from "smol-toml";
import { flagsOf, occurrences } from "./arguments.js";
import type { Invocation } from "./plan.js";
import { readSettings } from "./settings-file.js";

type Table = Record<string, unknown>;

export const overridesIn = (args: string[]) => occurrences(args, "-c", "--config");

/** A value that is not TOML is a string, as it is for Codex. */
function parseOverride(text: string): Table {
  const [key, ...rest] = text.split("=");
  let value: unknown = rest.join("=").trim();
  try {
    value = parse(`value = ${value}`).value;
  } catch {}
  return key.split(".").reduceRight((inner, name) => ({ [name.trim()]: inner }), value) as Table;
}

const dig = (table: unknown, path: string[]): unknown =>
  path.reduce((at, key) => (at as Table | undefined)?.[key], table);

/** Looks up a string in Codex's configuration. A project's own file is not read: it may not choose the provider. */
export function codexConfig({ args, env }: Invocation): (...path: string[]) => string | undefined {
  const home = env.CODEX_HOME || join(env.HOME || homedir(), ".codex");
  const read = (path: string) => readSettings<Table>(path, (text) => parse(text, { integersAsBigInt: "asNeeded" }));
  const user = flagsOf(args).includes("--ignore-user-config") ? undefined : read(join(home, "config.toml"));
  const profile = occurrences(args, "-p", "--profile").at(-1)?.value ?? (user?.profile as string | undefined);
  const layers = [
    read("/etc/codex/config.toml"),
    user,
    ...(profile ? [dig(user, ["profiles", profile]), read(join(home, `${profile}.config.toml`))] : []),
    ...overridesIn(args).map(({ value }) => parseOverride(value)),
  ];
  return (...path) => layers.map((layer) => dig(layer, path)).findLast((value) => typeof value === "string");
}

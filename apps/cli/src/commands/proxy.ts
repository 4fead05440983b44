import { addServerFlags, type ServerFlags } from "@dagc/proxy/flags";
import type { Command } from "commander";

export function defineProxy(program: Command): void {
  addServerFlags(program.command("proxy")).action(async (flags: ServerFlags) =>
    (await import("@dagc/proxy")).serve(flags),
  );
}

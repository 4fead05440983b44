import { addServerFlags, type ServerFlags } from "@dagc/proxy/flags";
import type { Command } from "commander";

export function defineProxy(program: Command): void {
  addServerFlags(program.command("proxy").description("Compress requests on their way to a model provider")).action(
    async (flags: ServerFlags) => (await import("@dagc/proxy")).serve(flags),
  );
}

import { Command } from "commander";
import { expect, test } from "vitest";
import { addCompressionFlags, compressionOptions } from "./flags.js";

test("what is to be kept is named as in dagc compress", () => {
  const args = "--protect-tools read_* --protect-tools grep --force-preserve ORD-1".split(" ");
  const flags = addCompressionFlags(new Command()).parse(args, { from: "user" }).opts();
  expect(compressionOptions(flags).session).toMatchObject({
    protectTools: ["read_*", "grep"],
    forcePreserve: ["ORD-1"],
  });
});

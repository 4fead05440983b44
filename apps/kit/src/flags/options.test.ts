import { Command } from "commander";
import { expect, test } from "vitest";
import { addCompressFlags, addSessionFlags, optionsIn } from "./index.js";

const parsed = (add, ...args) => optionsIn(add(new Command()).parse(args, { from: "user" }).opts());

test.each([addCompressFlags, addSessionFlags])("what is to be kept is named alike in every command (%#)", (add) => {
  const tools = ["--protect-tools", "read_*, grep", "--protect-tools", "Web Search"];
  expect(parsed(add, ...tools, "--force-preserve", "a,b", "--force-preserve-pattern", "x+")).toEqual({
    protectTools: ["read_*", "grep", "Web Search"],
    forcePreserve: ["a,b", /x+/],
  });
});

test("a session's flags become its options", () => {
  expect(parsed(addSessionFlags, "--no-rescue", "--cache-prices", "0.5, 1")).toEqual({
    enableRescue: false,
    prices: { cacheRead: 0.5, cacheWrite: 1 },
  });
});

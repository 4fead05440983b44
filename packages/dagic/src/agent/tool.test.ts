import { expect, test } from "vitest";
import { createDagicTool, floatMath, Module, types } from "../index.js";
import { createHost } from "../testing/host.js";

const tool = createDagicTool(createHost().modules);

test("the description has each signature", () => {
  expect(tool.description).toContain("add(a: float, b: float) -> float // a + b");
  expect(tool.description).toContain("output(value: any) -> none");
});

test("outputs come in the program's order, and runs that overlap keep theirs apart", async () => {
  const programs = ['output(wait(create("5"))); output("b");', 'output(["c"]);', "ping();"];
  const results = await Promise.all(programs.map((program) => tool.execute({ program })));
  expect(results.map(({ text }) => text)).toEqual(["5\nb", '["c"]', "Done, with no output."]);
});

test("the model is told what to repair, or how far the run came", async () => {
  expect(await tool.execute({ program: "output(x);" })).toEqual({
    text: expect.stringMatching(/^Nothing ran.\n1:8 UNKNOWN_NAME/),
    isError: true,
  });
  const { text } = await tool.execute({ program: 'output("a");\nprint(unpack(pack("b")));\nstore(create("c"));' });
  expect(text.split("\n")).toEqual([
    '3:7 CALL_FAILED: create: "c" is not a number.',
    "Finished: output (1:1)",
    "Interrupted, and may have taken effect: pack (2:14)",
    "Output so far:",
    "a",
  ]);
  expect(await tool.execute({})).toMatchObject({ isError: true });
});

test("an abort and a conflict of names are the host's to handle", async () => {
  await expect(tool.execute({ program: "ping();" }, { signal: AbortSignal.abort() })).rejects.toThrow("ABORTED");
  const output = { name: "output", description: "", parameters: {}, returns: types.none, run() {} };
  expect(() => createDagicTool([floatMath, new Module({ name: "m", description: "" }).register(output)])).toThrow(
    "both",
  );
});

test("slips in the set-up are named at once", () => {
  expect(() => createDagicTool([floatMath], { timeout: 5 })).toThrow('unknown option "timeout"');
  expect(() => createDagicTool(floatMath)).toThrow("modules must be a list");
  expect(() => createDagicTool([Promise.resolve(floatMath)])).toThrow("modules[0] must be a Module, not a promise");
});

test("the model is told what a thrown object says, and to leave out a fence", async () => {
  const run = () => Promise.reject({ status: 404, message: "no such order" });
  const fail = { name: "fail", description: "", parameters: {}, returns: types.none, run };
  const tool = createDagicTool([new Module({ name: "shop", description: "" }).register(fail)]);
  expect((await tool.execute({ program: "fail();" })).text).toContain("fail: no such order");
  expect((await tool.execute({ program: "```\nfail();\n```" })).text).toContain("without a Markdown fence");
});

import { compressAny, countPayloadTokens } from "@dagc/core";
import { describe, expect, test } from "vitest";
import { createSession } from "../index.js";
import { billOf, chatLoop, claudeLoop, NEWER_MODEL, OLDER_MODEL } from "./testing/claude.js";
import { runOf } from "./testing/live.js";

const maxTokens = 12_000;
const loop = runOf("loop", 80);
const thoughtsIn = ({ messages }) =>
  messages.flatMap(({ content }) => content).filter(({ type }) => type === "thinking");

describe.each([OLDER_MODEL, NEWER_MODEL])("with %s", (model) => {
  test("an 80-round loop stays valid under maxTokens, and costs what it does in Chat Completions", async () => {
    const session = createSession({ maxTokens });
    const exchanges = await claudeLoop(loop, model, () => session);
    expect(countPayloadTokens(exchanges.at(-1).given)).toBeGreaterThan(2 * maxTokens);
    for (const { sent } of exchanges) {
      expect(countPayloadTokens(sent)).toBeLessThanOrEqual(maxTokens);
      expect(sent.messages.at(-1).content.at(-1).cache_control).toEqual({ type: "ephemeral" });
    }
    // Only a compaction may take the newest thinking with it.
    const thoughtful = exchanges.filter(({ sent }) => sent.messages.at(-2)?.content[0].type === "thinking");
    expect(thoughtful.length).toBeGreaterThan(60);
    const inChat = billOf(await chatLoop(loop, createSession({ maxTokens })));
    expect(Math.abs(billOf(exchanges) - inChat)).toBeLessThanOrEqual(0.05);
  });

  test("a run with human turns, rescues and restarts stays valid under a tight budget", async () => {
    let session = createSession();
    const restarting = (request) => {
      if (request % 15 === 0) session = createSession({ maxTokens: 2_500 });
      return session;
    };
    const exchanges = await claudeLoop(runOf("coding", 40, 3), model, restarting);
    expect(exchanges.filter(({ sent }) => thoughtsIn(sent).length > 0).length).toBeGreaterThan(15);
  });
});

test("the simulated provider refuses thinking that follows an edit", async () => {
  const editing = {
    compressAny: async (given) => ({
      payload: { ...compressAny({ ...given, model: OLDER_MODEL }).payload, model: NEWER_MODEL },
    }),
  };
  await expect(claudeLoop(runOf("loop", 8), NEWER_MODEL, () => editing)).rejects.toThrow("another prefix");
});

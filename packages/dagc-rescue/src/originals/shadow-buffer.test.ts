import { afterEach, describe, expect, test, vi } from "vitest";
import { MemoryStore } from "../stores/memory.js";
import { runRecallTool } from "./recall-tool.js";
import { referenceOf } from "./reference.js";
import { ShadowBuffer } from "./shadow-buffer.js";

const originalsOf = (...texts) => new Map(texts.map((text) => [referenceOf(text), text]));
const LOG = Array.from({ length: 20 }, (_, at) => `line ${at + 1}${at % 10 === 4 ? " ERROR (a.b)" : ""}`).join("\n");

async function holding(text) {
  const shadow = new ShadowBuffer();
  await shadow.keep(originalsOf(text));
  return { shadow, reference: referenceOf(text) };
}

afterEach(() => vi.useRealTimers());

test("a reference is 15 digits of the text's SHA-256", () => {
  expect(referenceOf("abc")).toBe(String(10n ** 14n + (0xba7816bf8f01cfean % (9n * 10n ** 14n))));
  expect(referenceOf("\ud800")).not.toBe(referenceOf("\ud801"));
});

describe("keep", () => {
  test("writes only what the store lacks", async () => {
    const store = new MemoryStore();
    const shadow = new ShadowBuffer({ store });
    expect(await shadow.keep(originalsOf("a", "b"))).toEqual({ saved: 2 });
    expect(await shadow.keep(originalsOf("a", "b"))).toEqual({ saved: 0 });
    await store.delete([referenceOf("a")]);
    expect(await shadow.keep(originalsOf("a", "b"))).toEqual({ saved: 1 });
    expect(await new ShadowBuffer({ store }).recall(referenceOf("a"))).toBe("a");
  });

  test("reports a store too small for one request's originals", async () => {
    const shadow = new ShadowBuffer({ store: new MemoryStore({ maxBytes: 3000 }) });
    const [a, b] = ["a".repeat(1000), "b".repeat(1000)];
    await shadow.keep(originalsOf(a));
    expect((await shadow.keep(originalsOf(a, b))).error.code).toBe("STORE_FULL");
  });

  test("waits for a stalled store once, in any namespace, and uses it again when it answers", async () => {
    vi.useFakeTimers();
    const store = new MemoryStore();
    const touch = vi.spyOn(store, "touch").mockReturnValue(new Promise(() => {}));
    const shadow = new ShadowBuffer({ store });
    const first = shadow.keep(originalsOf("a"));
    await vi.advanceTimersByTimeAsync(250);
    expect((await first).error.code).toBe("STORE_TIMEOUT");

    // The clock stands still, so these would hang if they waited.
    expect((await shadow.keep(originalsOf("b"))).error.code).toBe("STORE_TIMEOUT");
    expect((await shadow.namespaced("x").keep(originalsOf("c"))).error.code).toBe("STORE_TIMEOUT");
    expect(touch).toHaveBeenCalledTimes(1);
    expect(await shadow.recall(referenceOf("b"))).toBe("b");
    await expect(shadow.recall(referenceOf("c"))).rejects.toMatchObject({ code: "ORIGINAL_NOT_FOUND" });

    touch.mockRestore();
    await vi.advanceTimersByTimeAsync(2000);
    await shadow.keep(originalsOf("a"));
    await vi.advanceTimersByTimeAsync(1);
    expect(await shadow.keep(originalsOf("a", "b"))).toEqual({ saved: 1 });
  });
});

describe("recall", () => {
  test.each([
    [{}, LOG],
    [{ lines: "2-3" }, "line 2\nline 3"],
    [{ lines: [19, 99] }, "line 19\nline 20"],
    [{ lines: "20-" }, "line 20"],
    [{ lines: "7" }, "line 7"],
    [{ search: "error (A.B", lines: "14-" }, "14-line 14\n15:line 15 ERROR (a.b)\n16-line 16\n17-line 17"],
    [{ search: "a.c" }, ""],
  ])("%j", async (options, expected) => {
    const { shadow, reference } = await holding(LOG);
    expect(await shadow.recall(reference, options)).toBe(expected);
  });

  test("a search in one long line shows what is around each match", async () => {
    const { shadow, reference } = await holding(`${"😀".repeat(5000)} needle ${"😀".repeat(5000)}`);
    const side = "😀".repeat(149);
    expect(await shadow.recall(reference, { search: "needle" })).toBe(`1:[…]😀${side} needle ${side}[…]`);
  });
});

describe("the recall tool", () => {
  test("takes arguments as models write them", async () => {
    const { shadow, reference } = await holding(LOG);
    for (const input of [
      JSON.stringify({ reference, lines: "2-3", search: null, offset: null }),
      { reference: Number(reference), lines: [2, 3], search: "" },
      { reference: `[cut lines 2-3; ref ${reference}]`, lines: "lines 2-3" },
    ]) {
      expect(await runRecallTool(shadow, input)).toEqual({ text: "line 2\nline 3", isError: false });
    }
  });

  test.each([
    ["{", /must be JSON/],
    [undefined, /15 digits after "ref"/],
    [{ reference: "123456789012345" }, /Check it against the mark/],
    [{ reference: referenceOf(LOG), lines: "9-2" }, /such as "12-40"/],
    [{ reference: referenceOf(LOG), lines: "50-60" }, /ends at line 20/],
    [{ reference: referenceOf(LOG), offset: 9999 }, /Leave it out/],
  ])("says what to do about %j", async (input, advice) => {
    expect(await runRecallTool((await holding(LOG)).shadow, input)).toEqual({
      text: expect.stringMatching(advice),
      isError: true,
    });
  });

  test.each([`${LOG}\n`.repeat(500), `a${"😀".repeat(50_000)}`])(
    "gives a giant original in pages (%#)",
    async (text) => {
      const { shadow, reference } = await holding(text);
      const pages = [];
      for (let offset = 0; offset !== undefined; ) {
        const answer = await runRecallTool(shadow, { reference, offset });
        const [page, next] = answer.text.split(/\n\[\d+ more characters; .* offset (\d+) .*\]$/);
        pages.push(page);
        offset = next;
      }
      expect(pages).toHaveLength(3);
      expect(pages.every((page) => page.isWellFormed())).toBe(true);
      expect(pages.join("") === text).toBe(true);
    },
  );
});

test("a caller's slip is not blamed on the store", async () => {
  const shadow = new ShadowBuffer();
  await expect(shadow.keep(["text"])).rejects.toThrow("originals must be a Map");
  await shadow.keep(new Map([[referenceOf("text"), "text"]]));
  await expect(shadow.recall(referenceOf("text"), { search: /t/ })).rejects.toThrow("search must be a string");
});

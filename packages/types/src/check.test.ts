import { expect, test } from "vitest";
import { checkOptions, EXPECT } from "./index.js";

const RULES = { ratio: EXPECT.share, store: EXPECT.having("get", "a store") };

test("options that pass are given back, and one that is undefined counts as left out", () => {
  const options = { ratio: 1, store: new Map(), other: undefined };
  expect(checkOptions(options, RULES)).toBe(options);
});

test.each([
  [{ raito: 1 }, 'unknown option "raito"; known are ratio, store'],
  [{ constructor: 1 }, 'unknown option "constructor"; known are ratio, store'],
  [{ ratio: "0.5" }, 'ratio must be a share from 0 to 1, not "0.5"'],
  [{ ratio: Number.NaN }, "ratio must be a share from 0 to 1, not NaN"],
  [{ ratio: [1, "a"] }, 'ratio must be a share from 0 to 1, not [1,"a"]'],
  [{ store: Promise.resolve() }, "store must be a store, not a promise"],
  [{ store: "redis://me:secret@host" }, "store must be a store, not a URL"],
  [{ store: { password: "secret" } }, "store must be a store, not an object"],
  [0.5, "options must be an object, not 0.5"],
  [null, "options must be an object, not null"],
])("%j is refused by name, and no secret is quoted", (options, message) => {
  expect(() => checkOptions(options, RULES)).toThrow(expect.objectContaining({ code: "INVALID_OPTION", message }));
});

import { expect, test } from "vitest";
import { z } from "zod";
import { summarizeSchema } from "./schema-summary.js";

const tree = z.object({
  get children() {
    return z.array(tree);
  },
});

test.each([
  [
    z.object({ id: z.int().describe("The order"), to: z.email().optional() }),
    '{id: integer /* The order */, to?: string /* format "email" */}',
  ],
  [
    z.object({ kind: z.enum(["a", "b"]), size: z.number().max(9).nullable() }),
    '{kind: "a"|"b", size: number /* maximum 9 */|null}',
  ],
  [z.record(z.string(), z.array(z.boolean())), "{[key]: Array<boolean>}"],
  [z.object({ tree }), "{tree: __schema0} where __schema0 = {children: Array<__schema0>}"],
  [tree, "Root where Root = {children: Array<Root>}"],
])("schema %#", (schema, summary) => {
  expect(summarizeSchema(z.toJSONSchema(schema))).toBe(summary);
});

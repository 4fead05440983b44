import { expect, test } from "vitest";
import { compareOnLedger } from "./overdue-invoices.js";

test("on a real MCP server, Dagic does the task in fewer turns and a fifth of the context", async () => {
  const { plain, dagic } = await compareOnLedger(500);
  expect(dagic.turns).toBeLessThan(plain.turns);
  expect(dagic.contextTokens).toBeLessThan(plain.contextTokens / 5);
  expect(dagic.inputTokens).toBeLessThan(plain.inputTokens / 5);
});

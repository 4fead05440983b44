import { faultsOf } from "@dagc/core/rules";
import { expect, test } from "vitest";
import { said } from "../testing/histories.js";
import { measureExtractor } from "./extractor-accuracy.js";
import { generateTrace, generateTraces } from "./generate-trace.js";
import { PERTURBATIONS } from "./perturbations.js";
import { measureRobustness } from "./robustness.js";
import { TASKS } from "./tasks.js";

test.each(TASKS)("a $name trace is a valid request that states its known answers", (task) => {
  const { messages, decisions, ruledOut } = generateTrace(task, { seed: 3 });
  const textAt = (at) => JSON.stringify(messages[at]);
  expect(faultsOf(messages, "openai-chat")).toEqual([]);
  expect(new Set(decisions.map(({ kind }) => kind)).size).toBe(3);
  for (const { kind, target, rationale = "", messageIndex } of decisions) {
    expect(textAt(messageIndex - Number(kind === "confirmation"))).toContain(target);
    expect(textAt(messageIndex)).toContain(rationale);
  }
  for (const { alternative, reason, messageIndex } of ruledOut) {
    expect(textAt(messageIndex)).toContain(reason);
    expect(decisions.map(({ target }) => target)).not.toContain(alternative);
  }
});

test("a seed fixes the trace", () => {
  expect(generateTrace("travel", { seed: 1 })).toEqual(generateTrace("travel", { seed: 1 }));
  expect(new Set(generateTraces(30).map(({ messages }) => messages[1].content)).size).toBe(30);
});

test.each(PERTURBATIONS)("%s changes the text and none of the decisions", (perturbation) => {
  const [clean, perturbed] = [generateTrace("clinic"), generateTrace("clinic", { perturbation })];
  expect(perturbed.decisions).toEqual(clean.decisions);
  expect(perturbed.messages).not.toEqual(clean.messages);
});

test("unknown tasks and perturbations are refused by name", () => {
  expect(() => generateTrace("cooking")).toThrow(/task must be one of incident-response/);
  expect(() => generateTrace("legal", { perturbation: "typos" })).toThrow(/perturbation must be one of/);
});

test("robustness exposes a compressor that leans on cue words", async () => {
  const isPlain = ({ role, content }) => role === "assistant" && /it is:|That leaves|comes out ahead/.test(content);
  const compressor = (history) => history.map((message) => (isPlain(message) ? said("[cut]") : message));
  const rows = await measureRobustness({ traces: 2, compressor });
  expect(rows.filter(({ ratio }) => ratio < 0.9).map(({ perturbation }) => perturbation)).toEqual(["rewording"]);
  expect(rows.filter(({ ratio }) => ratio === 1)).toHaveLength(4);
});

test("the extractor is measured against the known answers", () => {
  const trace = generateTrace("retail");
  const actionsOf = (decisions) => measureExtractor([{ ...trace, decisions }]).find(({ kind }) => kind === "action");
  const actions = trace.decisions.filter(({ kind }) => kind === "action");
  expect(actionsOf(actions)).toMatchObject({ precision: 1, recall: 1 });
  expect(actionsOf(actions.slice(1)).precision).toBeLessThan(1);
  expect(actionsOf([...actions, { ...actions[0], action: "dance" }]).recall).toBeLessThan(1);
});

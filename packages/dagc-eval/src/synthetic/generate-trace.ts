import { check, checkOptions, DagcError, type Decision, EXPECT, type Rule } from "@dagc/types";
import { Random } from "../random.js";
import { PERTURBATIONS, type Perturbation, perturb } from "./perturbations.js";
import {
  ACCEPTANCE,
  CHATTER,
  CHOICE,
  CONSTRAINT,
  FINDING,
  fill,
  type Phrasing,
  PROPOSALS,
  REFUSAL,
  RULE_REASONS,
  RULED_OUT,
} from "./phrasing.js";
import { type ChatMessage, type RuledOutOption, Script, type Stated } from "./script.js";
import { TASKS, type Task } from "./tasks.js";
import { type Case, caseOf, idOf, listing, logOf } from "./world.js";

const CASES = 6;
const REFUSED_SHARE = 0.2;
const BATCH_ENDS = 0.4;
const NEW_RULE_SHARE = 0.4;

export interface TraceOptions {
  seed?: number;
  /** How many cases the agent works through, at about 2,000 tokens each. Default: 6. */
  cases?: number;
  /** Makes the same trace, with the same decisions, harder to compress. */
  perturbation?: Perturbation;
}

const RULES: Record<keyof TraceOptions, Rule> = {
  seed: EXPECT.whole,
  cases: EXPECT.count,
  perturbation: [(name) => PERTURBATIONS.includes(name as Perturbation), `one of ${PERTURBATIONS.join(", ")}`],
};

export interface SyntheticTrace {
  id: string;
  messages: ChatMessage[];
  /** Every decision in `messages`, known because they were written to state it. */
  decisions: Decision[];
  ruledOut: RuledOutOption[];
}

/** What writing a trace needs at every step. */
interface Writer {
  task: Task;
  script: Script;
  random: Random;
  word(phrasing: Phrasing, slots?: Record<string, string>): string;
}

const chatter = ({ random }: Writer): string => random.shuffled(CHATTER).slice(0, random.between(1, 3)).join(" ");

const judgment = (action: string, target: string, rationale?: string): Stated => ({
  kind: "judgment",
  action,
  target,
  values: [target],
  ...(rationale ? { rationale } : {}),
});

function layDownRule(writer: Writer, opening: string): void {
  const { task, script, random } = writer;
  const [id, reason] = [idOf(task.subject.prefix, random), random.pick(RULE_REASONS)];
  script.say("user", `${opening} ${writer.word(CONSTRAINT, { id, reason })}`, judgment("constrain", id, reason));
}

/** Returns whether the user accepts the remedy. */
function workThrough(writer: Writer, one: Case): boolean {
  const { task, script, random, word } = writer;
  const { id, cause, flawed, chosen } = one;
  const subject = { [`${task.subject.noun}_id`]: id };
  script.call(task.tools.inspect, subject, logOf(one, random), `Next is the ${one.name} ${task.subject.noun}.`);

  const finding = `${chatter(writer)} ${word(FINDING, { id: cause.id, detail: cause.text })} ${chatter(writer)}`;
  script.call(task.tools.list, subject, listing(task, one.options), finding, judgment("find", cause.id));

  const reason = `its ${task.measure.name} of ${chosen.figure} ${task.measure.unit} is the lowest of the rest`;
  const weighing = [
    chatter(writer),
    fill(random.pick(RULED_OUT), { id: flawed.id, reason: flawed.notes }),
    word(CHOICE, { id: chosen.id, reason }),
    fill(random.pick(PROPOSALS), { id: chosen.id, detail: id }),
  ];
  script.ruledOut.push({ alternative: flawed.id, reason: flawed.notes, messageIndex: script.messages.length });
  script.say("assistant", weighing.join(" "), judgment("choose", chosen.id, reason));

  const accepted = random.next() >= REFUSED_SHARE;
  const answer = { kind: "confirmation", action: accepted ? "accept" : "reject", target: chosen.id } as const;
  script.say("user", word(accepted ? ACCEPTANCE : REFUSAL), { ...answer, values: [chosen.id] });
  return accepted;
}

function apply({ task, script }: Writer, { id, chosen, receipt }: Case): void {
  const args = { [`${task.option.noun}_id`]: chosen.id, [`${task.subject.noun}_id`]: id, owner: chosen.owner };
  script.call(task.tools.apply, args, JSON.stringify({ status: "done", reference: receipt }), null);
}

/** The user comes back to an early case, whose details by now stand far back. */
function followUp({ task, script }: Writer, { name, receipt, cause, chosen }: Case): void {
  script.say("user", `Please file a note on the ${name} ${task.subject.noun} for its owner.`);
  const args = { reference: receipt, event_id: cause.id, owner: chosen.owner };
  script.call("file_note", args, JSON.stringify({ status: "filed" }), null);
  script.say("assistant", `The note is filed under ${receipt}, and ${chosen.owner} has been told about ${chosen.id}.`);
}

/**
 * Writes an agent's run whose decisions are known, among distractors and options that are ruled out.
 * @example const { messages, decisions } = generateTrace(TASKS[0], { seed: 7 });
 */
export function generateTrace(taskOrName: Task | string, options: TraceOptions = {}): SyntheticTrace {
  const { seed = 0, cases: count = CASES, perturbation } = checkOptions(options, RULES);
  const task = typeof taskOrName === "string" ? TASKS.find(({ name }) => name === taskOrName) : taskOrName;
  if (!task) throw new DagcError("INVALID_OPTION", `task must be one of ${TASKS.map(({ name }) => name).join(", ")}`);
  const random = new Random(seed, task.name);
  const script = new Script();
  const word: Writer["word"] = ({ cued, plain }, slots = {}) =>
    fill(random.pick(perturbation === "rewording" ? plain : cued), slots);
  const writer = { task, script, random, word };
  const cases = Array.from({ length: count }, (_, number) => caseOf(task, number, random));

  script.say(
    "system",
    `You are ${task.role}. Look into each case with your tools, and ask before you change anything.`,
  );
  layDownRule(writer, `${task.goal}: ${cases.map(({ name, id }) => `${name} (${id})`).join(", ")}.`);
  const accepted: Case[] = [];
  let applied = 0;
  for (const one of cases) {
    if (workThrough(writer, one)) accepted.push(one);
    // Changes wait for a batch, so that a call often needs what was read some cases ago.
    if (random.next() < BATCH_ENDS || one === cases.at(-1))
      for (; applied < accepted.length; applied++) apply(writer, accepted[applied]);
    if (random.next() >= NEW_RULE_SHARE) continue;
    script.say("assistant", `That is all on ${one.id} for now. ${chatter(writer)}`);
    layDownRule(writer, "One more thing.");
  }
  script.say("assistant", `I have been through all of the cases. ${chatter(writer)}`);
  for (const one of accepted.slice(0, Math.ceil(count / 3))) followUp(writer, one);

  const { messages, decisions, ruledOut } = script;
  const context = { task, cases, random: new Random(seed, "perturbation") };
  return {
    id: `${task.name}-${seed}`,
    messages: perturbation ? perturb(messages, perturbation, context) : messages,
    decisions,
    ruledOut,
  };
}

/** `count` traces that take the domains in turn, each with a seed of its own. */
export function generateTraces(count: number, { seed = 0, ...options }: TraceOptions = {}): SyntheticTrace[] {
  check("the number of traces", count, EXPECT.count, "INVALID_OPTION");
  return Array.from({ length: count }, (_, at) =>
    generateTrace(TASKS[at % TASKS.length], { ...options, seed: seed + Math.floor(at / TASKS.length) }),
  );
}

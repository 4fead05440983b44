import type { Random } from "../random.js";
import type { Task } from "./tasks.js";

const ROUTINE = [
  "status polled",
  "record synced",
  "reminder queued",
  "cache refreshed",
  "owner notified",
  "note attached",
];

export interface Option {
  id: string;
  figure: number;
  attribute: string;
  owner: string;
  notes: string;
}

/** One thing that has gone wrong, with all that the tools can tell of it. */
export interface Case {
  id: string;
  name: string;
  cause: { id: string; text: string };
  /** The option with the best figure has a flaw, so the second best is the right one. */
  flawed: Option;
  chosen: Option;
  options: Option[];
  receipt: string;
}

export const idOf = (prefix: string, random: Random): string => `${prefix}-${random.between(10_001, 99_999)}`;

const fieldName = (words: string): string => words.replaceAll(" ", "_");

export function logLines(count: number, random: Random): string[] {
  return Array.from(
    { length: count },
    () => `INFO ${idOf("EVT", random)} ${random.pick(ROUTINE)} in ${random.between(3, 900)} ms`,
  );
}

function optionOf(task: Task, figure: number, random: Random): Option {
  return {
    id: idOf(task.option.prefix, random),
    figure,
    attribute: random.pick(task.attribute.values),
    owner: `team_${random.between(11, 99)}`,
    notes: "nothing on file",
  };
}

export function caseOf(task: Task, number: number, random: Random): Case {
  let figure = random.between(101, 300);
  const options = Array.from({ length: random.between(10, 18) }, () => {
    figure += random.between(3, 40);
    return optionOf(task, figure, random);
  });
  options[0].notes = random.pick(task.flaws);
  return {
    id: idOf(task.subject.prefix, random),
    name: task.subject.names[number % task.subject.names.length],
    cause: { id: idOf("EVT", random), text: random.pick(task.causes) },
    flawed: options[0],
    chosen: options[1],
    options: random.shuffled(options),
    receipt: idOf("REF", random),
  };
}

export const listing = (task: Task, options: readonly Option[]): string =>
  JSON.stringify(
    options.map(({ id, figure, attribute, owner, notes }) => ({
      id,
      [fieldName(task.measure.name)]: figure,
      [task.attribute.name]: attribute,
      owner,
      notes,
    })),
  );

export function logOf({ cause }: Case, random: Random): string {
  const lines = logLines(random.between(30, 60), random);
  lines.splice(random.between(3, lines.length - 3), 0, `ERROR ${cause.id} ${cause.text}`);
  const two = (value: number): string => String(value).padStart(2, "0");
  return lines
    .map((line, at) => `09:${two(Math.floor(at / 3))}:${two((at % 3) * 20 + random.between(0, 19))} ${line}`)
    .join("\n");
}

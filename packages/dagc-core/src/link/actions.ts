import type { Argument } from "./call-arguments.js";
import { findValues, LONGEST_VALUE } from "./values.js";

export interface Action {
  action: string;
  target?: string;
  values: string[];
  /** It carries a payload, such as a file body, which is no decision value. */
  bulky: boolean;
}

/** A phrase up to this long, such as a name or a search term, is one value. */
const LONGEST_PHRASE = 48;
const BULK_CHARS = 240;
const MOST_VALUES = 40;
const COMMAND_KEY = /^(?:command|cmd|script|)$/i;
const TARGET_KEY = /path|file|url|uri|target|(?:^|_)id$|[a-z]Id$/;
const REMARK_KEY = /^(?:description|explanation|justification|thoughts?|reason(?:ing)?|summary)$/i;
const PATCHED_FILE = /\n(?:\*\*\* (?:Add|Update|Delete) File: |\+\+\+ (?!\/dev\/null)(?:b\/)?)(\S{1,200})/g;
const PREAMBLE = /^(?:\s*(?:cd [^\n&;]+(?:&&|;|\n)|#.*\n|\w+=\S* |sudo |\$ ))*\s*/;

const isPathLike = (value: string): boolean => /\/\w|\w\.[A-Za-z]/.test(value);

/** A patch is a payload, but the files that it changes are what it decides. */
const patchedFiles = (text: string): string[] =>
  Array.from(text.matchAll(PATCHED_FILE), ([, path]) => path).slice(0, MOST_VALUES);

/** A command's own line comes first; what a here-document or an inline script adds is payload. */
function commandValues(command: string): { program: string; values: string[]; target?: string } {
  const head = command.slice(0, 2 * BULK_CHARS);
  const preamble = PREAMBLE.exec(head)?.[0] ?? "";
  const line = head.slice(preamble.length).split("\n", 1)[0];
  const [program, ...words] = line.split(/\s+/);
  const operands = findValues(line.slice(program.length)).filter((value) => !/^-\d+$/.test(value));
  const values = [...findValues(preamble), ...findValues(program), ...operands];
  const target = operands.find(isPathLike) ?? operands[0] ?? words.find((word) => /^\w[\w-]*$/.test(word));
  return { program, target, values: target === undefined ? values : [target, ...values] };
}

/** What a tool call decides. */
export function callAction(name: string, args: readonly Argument[]): Action {
  const values = new Set<string>();
  let named: string | undefined;
  let bulky = args.length > MOST_VALUES;
  for (const { key, value: raw } of args.slice(0, MOST_VALUES)) {
    bulky ||= raw.length > BULK_CHARS;
    const value = raw.trim();
    const isOneLine = !/[\r\n\u2028\u2029]/.test(value);
    let found: string[] = [];
    if (value.length <= LONGEST_VALUE && !/\s/.test(value)) found = value ? [value] : [];
    else if (COMMAND_KEY.test(key)) {
      const command = commandValues(value);
      named ??= command.target;
      found = isOneLine && value.length <= LONGEST_PHRASE ? [...command.values, value] : command.values;
    } else if (isOneLine && value.length <= LONGEST_PHRASE && !REMARK_KEY.test(key)) found = [value];
    else if (isOneLine && value.length <= BULK_CHARS) found = findValues(value);
    if (!isOneLine) found.push(...patchedFiles(value));
    if (TARGET_KEY.test(key)) named ??= found[0];
    for (const one of found) values.add(one);
  }
  const list = [...values];
  return { action: name, target: named ?? list.find(isPathLike) ?? list[0], values: list, bulky };
}

/** What a fenced command decides. */
export function commandAction(fenced: string): Action {
  const body = fenced.slice(fenced.indexOf("\n") + 1, fenced.trimEnd().lastIndexOf("\n") + 1);
  const { program, target, values } = commandValues(body);
  return {
    action: program || "command",
    target,
    values: [...new Set([...values, ...patchedFiles(body)])],
    bulky: body.length > BULK_CHARS,
  };
}

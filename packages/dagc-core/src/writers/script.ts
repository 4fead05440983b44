/** A Chat Completions message whose content is text. */
export interface ChatMessage {
  role: string;
  content?: string | readonly { text?: string }[] | null;
  tool_calls?: readonly { id: string; function: { name: string; arguments: string } }[];
  tool_call_id?: string;
}

export interface WriteOptions {
  /** By default, a model of the format's provider. */
  model?: string;
  /** Give each assistant message made-up reasoning, signed or encrypted as the format has it. */
  reasoning?: boolean;
}

export interface Call {
  id: string;
  name: string;
  arguments: string;
  input: object;
}

/** One message, with all that any writer needs of it. */
export interface Line {
  /** Unique in its history. */
  id: string;
  role: string;
  text: string;
  calls: Call[];
  thought?: { text: string; signature: string };
  /** For a result: its call, and its text as an object when that is exactly the same JSON. */
  answers?: { id: string; name: string; json?: object };
}

/** A history, ready to be written in any format. */
export interface Script {
  model?: string;
  instructions: string[];
  tools: { name: string; schema: object }[];
  lines: Line[];
  reasoning: boolean;
}

function objectIn(text: string): object | undefined {
  try {
    return text.trimStart().startsWith("{") ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

const textOf = ({ content }: ChatMessage): string =>
  typeof content === "string" ? content : (content ?? []).map(({ text }) => text ?? "").join("\n");

const isInstruction = ({ role }: ChatMessage): boolean => role === "system" || role === "developer";

export function scriptOf(history: readonly ChatMessage[], { model, reasoning = false }: WriteOptions): Script {
  const names = new Map<string, string>();
  const lines = history.flatMap((message, at): Line[] => {
    if (isInstruction(message)) return [];
    const text = textOf(message);
    const calls = (message.tool_calls ?? []).map(({ id, function: { name, arguments: written } }) => {
      names.set(id, name);
      return { id, name, arguments: written, input: objectIn(written) ?? { input: written } };
    });
    const line: Line = { id: String(at), role: message.role, text, calls };
    if (reasoning && message.role === "assistant") {
      line.thought = { text: `Step ${at} comes next.`, signature: btoa(`signature ${at}`) };
    }
    if (message.role === "tool") {
      const id = message.tool_call_id ?? "";
      const json = objectIn(text);
      const isExact = json && Object.keys(json).length > 1 && JSON.stringify(json) === text;
      line.answers = { id, name: names.get(id) ?? "unknown", json: isExact ? json : undefined };
    }
    return [line];
  });
  const tools = [...new Set(names.values())].map((name) => ({ name, schema: { type: "object" } }));
  return { model, instructions: history.filter(isInstruction).map(textOf), tools, lines, reasoning };
}

/** A list of the one block, or of none when there is nothing to write. */
export const blockOf = <Value>(value: Value, write: (value: NonNullable<Value>) => object): object[] =>
  value ? [write(value)] : [];

/** The field, or nothing when its list is empty. */
export const fieldOf = (key: string, list: readonly unknown[], value: unknown = list): object =>
  list.length > 0 ? { [key]: value } : {};

/** Gathers the blocks of lines into turns. `joins` says whether a line shares the turn of the line before it. */
export function turnsOf(
  lines: readonly Line[],
  blocksOf: (line: Line) => object[],
  joins: (line: Line, previous: Line) => boolean,
): { line: Line; blocks: object[] }[] {
  const turns: { line: Line; blocks: object[] }[] = [];
  lines.forEach((line, at) => {
    if (at > 0 && joins(line, lines[at - 1])) turns[turns.length - 1].blocks.push(...blocksOf(line));
    else turns.push({ line, blocks: blocksOf(line) });
  });
  return turns;
}

export const bothResults = (line: Line, previous: Line): boolean => line.role === "tool" && previous.role === "tool";
export const sideOf = ({ role }: Line): string => (role === "assistant" ? "assistant" : "user");

// The rules are a check on the adapters, so they share no code with them.

/** JSON of which any field may be missing. */
export interface Json {
  readonly [key: string]: Json | undefined;
}

export interface Rules {
  /** The field of a request that holds its list. */
  list: string;
  faults(items: Json[], body: Json): Iterable<string>;
  /** What only a comparison with the request as it was can show. */
  faultsSince?(items: Json[], before: Json[], body: Json): Iterable<string>;
}

export const listOf = (value: unknown): Json[] => (Array.isArray(value) ? value.map((item) => item ?? {}) : []);
export const is = (value: unknown, ...words: unknown[]): boolean => words.includes(value);
export const isObject = (value: unknown): boolean =>
  typeof value === "object" && value !== null && !Array.isArray(value);
export const isBlank = (text: unknown): boolean => typeof text !== "string" || text.trim() === "";
export const isEmpty = (content: unknown): boolean => (Array.isArray(content) ? content.length === 0 : !content);
export const ofType = (blocks: unknown, ...types: string[]): Json[] =>
  listOf(blocks).filter(({ type }) => is(type, ...types));

export const UNANSWERED = "a tool call has no result";
export const UNASKED = "a tool result has no call";
export const EMPTY = "a message is empty";
export const BLANK = "a text block is blank";
export const NOT_USER_FIRST = "the first message is not the user's";
const MOST_CACHE_MARKS = 4;

export interface Step {
  calls?: unknown[];
  results?: unknown[];
  /** More results may follow in the next message. */
  open?: boolean;
}

/** Every call is answered by the results right after it. */
export function* pairingFaults(steps: readonly Step[]): Iterable<string> {
  let awaited: unknown[] = [];
  for (const { calls = [], results = [], open } of steps) {
    for (const id of results) {
      const at = awaited.indexOf(id);
      if (at < 0) yield UNASKED;
      else awaited.splice(at, 1);
    }
    if (open) continue;
    if (awaited.length > 0) yield UNANSWERED;
    awaited = [...calls];
  }
  if (awaited.length > 0) yield UNANSWERED;
}

export function* cacheMarkFaults(marks: readonly (Json | undefined)[]): Iterable<string> {
  const hours = marks.filter(Boolean).map((mark) => is(mark?.ttl, "1h"));
  if (hours.length > MOST_CACHE_MARKS) yield "there are more than four cache marks";
  if (hours.some((hour, at) => hour && hours[at - 1] === false)) yield "a one-hour cache mark follows a shorter one";
}

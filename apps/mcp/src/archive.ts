import { isRecord } from "@dagc/app-kit/json";
import { referenceOf, ShadowBuffer, type Store } from "@dagc/rescue";
import { DagcError } from "@dagc/types";

/** No model call is waiting on a tool call's write, and its caller relies on it, so it is given time. */
const DEADLINE_MS = 5000;
/** Sets the records of this server apart from any others in the store, and names their format. */
const NAMESPACE = "mcp-1";

/** A session's last call. */
interface LastCall {
  /** References to the stored messages. */
  given: string[];
  /** Missing when nothing was cut. */
  returned?: { length: number; fingerprint: string };
}

const withSortedKeys = (_key: string, value: unknown): unknown =>
  isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;

/** The same whatever the order of the keys, which the JSON libraries of Go and Rust change. */
const fingerprintOf = (messages: readonly unknown[]): string => referenceOf(JSON.stringify(messages, withSortedKeys));

/**
 * The server's originals. Each message is stored once, by its content, and a trace is a list of references to them, so
 * a growing history writes only what is new and no writer ever changes another's data.
 */
export class Archive {
  /** Holds the messages, and the texts behind marks. */
  readonly shadow: ShadowBuffer;
  readonly #texts: Store;
  readonly #traces: Store;
  readonly #sessions: Store;

  constructor(store: Store) {
    this.#texts = store.namespaced(NAMESPACE);
    this.#traces = this.#texts.namespaced("traces");
    this.#sessions = this.#texts.namespaced("sessions");
    this.shadow = new ShadowBuffer({ store: this.#texts, deadlineMs: DEADLINE_MS });
  }

  /** Rejects if the store does not take it all. */
  async save(
    traceId: string,
    sessionId: string,
    given: readonly unknown[],
    returned: readonly unknown[],
  ): Promise<void> {
    const texts = given.map((message) => JSON.stringify(message));
    const references = texts.map(referenceOf);
    const { error } = await this.shadow.keep(new Map(references.map((reference, at) => [reference, texts[at]])));
    if (error) throw error;
    const isCut = returned.length !== given.length || returned.some((it, at) => JSON.stringify(it) !== texts[at]);
    const call: LastCall = { given: references };
    if (isCut) call.returned = { length: returned.length, fingerprint: fingerprintOf(returned) };
    await Promise.all([
      this.#traces.put(new Map([[traceId, JSON.stringify(references)]])),
      this.#sessions.put(new Map([[sessionId, JSON.stringify(call)]])),
    ]);
  }

  /** The messages at `indices` of a trace, or all of them. */
  async read(traceId: string, indices?: readonly number[]): Promise<{ index: number; message: unknown }[]> {
    const [stored] = await this.#traces.get([traceId]);
    if (stored === undefined) {
      const advice = "Use the trace_id that dagc_compress returned. If it has expired, compress the messages again.";
      throw new DagcError("TRACE_NOT_FOUND", `No trace is stored as ${JSON.stringify(traceId)}. ${advice}`);
    }
    const references: string[] = JSON.parse(stored);
    const wanted = indices ? [...new Set(indices)] : [...references.keys()];
    const beyond = wanted.find((index) => index >= references.length);
    if (beyond !== undefined) {
      const range = `The trace has ${references.length} messages, counted from 0`;
      throw new DagcError(
        "INVALID_INPUT",
        `There is no message ${beyond}. ${range}; report.origins lists their places.`,
      );
    }
    const texts = await this.#texts.get(wanted.map((index) => references[index]));
    // A trace that is in use stays whole. The answer need not wait for that.
    this.#texts.touch(references).catch(() => "the next call reports the store");
    return wanted.map((index, at) => {
      const text = texts[at];
      if (text !== undefined) return { index, message: JSON.parse(text) };
      throw new DagcError("ORIGINAL_NOT_FOUND", `The store has dropped message ${index}. Compress the messages again.`);
    });
  }

  /**
   * If `messages` go on from what the session last returned, the same conversation with that part in its original
   * form. Evidence can only be rescued from originals.
   */
  async uncompressed(sessionId: string, messages: readonly unknown[]): Promise<unknown[] | undefined> {
    const [stored] = await this.#sessions.get([sessionId]);
    if (stored === undefined) return undefined;
    const { given, returned }: LastCall = JSON.parse(stored);
    if (!returned || returned.fingerprint !== fingerprintOf(messages.slice(0, returned.length))) return undefined;
    const texts = await this.#texts.get(given);
    if (!texts.every((text) => text !== undefined)) return undefined;
    return [...texts.map((text) => JSON.parse(text)), ...messages.slice(returned.length)];
  }

  /** Whether there was such a session. */
  async forget(sessionId: string): Promise<boolean> {
    const missing = await this.#sessions.touch([sessionId]);
    await this.#sessions.delete([sessionId]);
    return missing.length === 0;
  }
}

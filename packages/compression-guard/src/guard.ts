import { setImmediate as nextTurn } from "node:timers/promises";
import { tracedAsync } from "@dagc/core/engine";
import {
  ATTRIBUTES,
  check,
  checkOptions,
  type Embedder,
  EXPECT,
  type ReadOptions,
  type Rule,
  SPANS,
} from "@dagc/types";
import { auditCompression } from "./audit/audit.js";
import { ProvenanceLog } from "./log/provenance-log.js";
import { reportError } from "./report-error.js";
import type { Audit } from "./types.js";
import { type Compression, compressionOf, findCompression } from "./watch/compare.js";
import { Shadows } from "./watch/shadows.js";
import { readRequest, readTextOrRequest } from "./watch/transcript.js";

const DEFAULT_THRESHOLD = 0.85;

export interface GuardOptions {
  /** Whether `observe` watches for compression. Default: true. */
  passiveDetection?: boolean;
  /** A similarity under this is drift. Default: 0.85. */
  threshold?: number;
  /** Called with each audit that found drift. It is not waited for. */
  onDrift?(audit: Audit): unknown;
  /** Called when observing, `onDrift`, the embedder or the log fails. Default: a process warning. */
  onError?(error: unknown): void;
  /** Records every audit: a log, or the path of one. Without it nothing is written to disk. */
  log?: ProvenanceLog | string;
  /** Helps to recognise a paraphrase that shares few words with its original. */
  embedder?: Embedder;
}

const RULES: Record<keyof GuardOptions, Rule> = {
  passiveDetection: EXPECT.boolean,
  threshold: EXPECT.share,
  onDrift: EXPECT.function,
  onError: EXPECT.function,
  log: [(log) => typeof log === "string" || log instanceof ProvenanceLog, "a ProvenanceLog or a path"],
  embedder: EXPECT.having("embed", "an object with embed()"),
};

/** As text, every object or promise would be the same id, and all their conversations one. */
const ID: Rule = [(id) => typeof id !== "object" && typeof id !== "function", "a string or undefined"];

export interface ObserveOptions extends Pick<ReadOptions, "format"> {
  /** Requests of different scopes, such as tenants, are never compared. */
  scope?: string;
}

/** Watches requests go by, changes nothing, and says what someone else's compression lost. */
export class CompressionGuard {
  readonly threshold: number;
  readonly log: ProvenanceLog | undefined;
  readonly #options: GuardOptions;
  readonly #shadows = new Shadows();
  readonly #running = new Set<Promise<unknown>>();

  constructor(options: GuardOptions = {}) {
    const { threshold = DEFAULT_THRESHOLD, log } = checkOptions(options, RULES);
    this.threshold = threshold;
    this.log = typeof log === "string" ? new ProvenanceLog(log) : log;
    this.#options = options;
  }

  /**
   * Compares a request with its conversation's last one, and audits it if it was compressed. Without an id, the
   * conversation is recognised by its content. It never rejects and has read the request by the time it returns, so
   * it need not be awaited.
   */
  async observe(
    conversationId: string | undefined,
    request: unknown,
    options: ObserveOptions = {},
  ): Promise<Audit | undefined> {
    if (this.#options.passiveDetection === false) return undefined;
    try {
      const { format, scope = "" } = checkOptions(options, { format: EXPECT.anything, scope: EXPECT.string });
      check("the conversation's id", conversationId, ID);
      const current = readRequest(request, format);
      if (current.partial) return undefined;
      const compression = findCompression(this.#shadows.swap(current, conversationId, scope), current);
      if (!compression) return undefined;
      // The model call goes out first.
      return await this.#track(nextTurn().then(() => this.#audit(compression, conversationId)));
    } catch (error) {
      reportError(error, this.#options.onError);
      return undefined;
    }
  }

  /** Audits what replaced `original`. Each of the two is a text, or messages or a request in any format. */
  async analyzeSummaryDrift(
    original: unknown,
    summary: unknown,
    options: Pick<ReadOptions, "format"> = {},
  ): Promise<Audit> {
    const { format } = checkOptions(options, { format: EXPECT.anything });
    const [before, after] = [original, summary].map((given) => readTextOrRequest(given, format));
    return this.#track(this.#audit(compressionOf(before, after, "manual")));
  }

  /** Drops what is kept of a conversation that has ended. */
  forget(conversationId: string, { scope = "" }: Pick<ObserveOptions, "scope"> = {}): void {
    this.#shadows.forget(conversationId, scope);
  }

  /** Resolves when the audits under way are finished and logged. */
  async flush(): Promise<void> {
    await Promise.allSettled(this.#running);
  }

  #track(audit: Promise<Audit>): Promise<Audit> {
    this.#running.add(audit);
    return audit.finally(() => this.#running.delete(audit));
  }

  #audit(compression: Compression, conversationId?: string): Promise<Audit> {
    const { embedder, onDrift } = this.#options;
    const onError = (error: unknown): void => reportError(error, this.#options.onError);
    return tracedAsync(SPANS.audit, async (span) => {
      const audit = await auditCompression(compression, { threshold: this.threshold, embedder, onError });
      if (conversationId !== undefined) audit.conversationId = conversationId;
      span.setAttributes({
        [ATTRIBUTES.auditTrigger]: audit.trigger,
        [ATTRIBUTES.auditSimilarity]: audit.similarity,
        [ATTRIBUTES.auditDrift]: audit.driftDetected,
        [ATTRIBUTES.auditCritical]: audit.criticalDrift,
        [ATTRIBUTES.auditFindings]: audit.findings.length,
      });
      await this.log?.append({ audit, before: compression.before, after: compression.after }).catch(onError);
      if (audit.driftDetected) new Promise((resolve) => resolve(onDrift?.(audit))).catch(onError);
      return audit;
    });
  }
}

import { context, type Span, SpanStatusCode, trace } from "@opentelemetry/api";
import type { CallSite } from "../host/module.js";

/** Makes one call, inside a span if the run is traced. */
export type CallWrapper = (site: CallSite, call: () => unknown) => unknown;

export function isPromiseLike(value: unknown): value is PromiseLike<unknown> {
  return typeof value === "object" && typeof (value as PromiseLike<unknown> | null)?.then === "function";
}

/** Spans name functions and places. They hold no values and no error messages, which may quote values. */
export function traceRun(run: (wrap: CallWrapper | undefined) => Promise<void>): Promise<void> {
  const tracer = trace.getTracer("@dagc/dagic");
  return tracer.startActiveSpan("dagc.dagic.run", (span) => {
    if (!span.isRecording()) return run(undefined);
    const parent = trace.setSpan(context.active(), span);
    const wrap: CallWrapper = ({ name, line, column }, call) => {
      const attributes = { "code.function.name": name, "code.line.number": line, "code.column.number": column };
      return tracer.startActiveSpan("dagc.dagic.call", { attributes }, parent, (child) => endAfter(child, call));
    };
    return endAfter(span, () => run(wrap)) as Promise<void>;
  });
}

function endAfter(span: Span, work: () => unknown): unknown {
  const succeed = (value: unknown): unknown => {
    span.end();
    return value;
  };
  const fail = (error: unknown): never => {
    span.setStatus({ code: SpanStatusCode.ERROR }).end();
    throw error;
  };
  try {
    const result = work();
    return isPromiseLike(result) ? Promise.resolve(result).then(succeed, fail) : succeed(result);
  } catch (error) {
    return fail(error);
  }
}

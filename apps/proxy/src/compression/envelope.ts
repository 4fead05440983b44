import { isRecord } from "@dagc/app-kit/json";
import type { Route } from "../routes.js";

export interface Opened {
  /** The request as the session should see it. */
  payload: unknown;
  /** Puts an edited payload back in the body's shape. */
  close(payload: unknown): unknown;
}

const LOOSE_KEYS = ["messages", "trace", "conversation", "turns"];

/** Finds the request in a body. On a path that we do not know, there may be none. */
export function open(body: unknown, { format, model }: Route): Opened | undefined {
  const asItIs = { payload: body, close: (payload: unknown) => payload };
  if (!format) return isRecord(body) && LOOSE_KEYS.some((key) => Array.isArray(body[key])) ? asItIs : undefined;
  if (format !== "gemini" || !isRecord(body)) return asItIs;

  // The session goes by the model, which Gemini has in the path. A token count may wrap the request.
  const wrapped = body.generateContentRequest;
  const request = isRecord(wrapped) ? wrapped : body;
  return {
    payload: { ...request, model: model ?? request.model },
    close(payload) {
      const edited = { ...(payload as object), model: request.model };
      return request === body ? edited : { ...body, generateContentRequest: edited };
    },
  };
}

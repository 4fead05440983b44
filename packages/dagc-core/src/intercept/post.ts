import type { Interception, Interceptor, ModelRequest } from "./interceptor.js";
import { type EventStream, hideEvents, watchBody } from "./stream.js";

interface PostOptions {
  body?: Record<string, unknown>;
  stream?: boolean;
}

/** The SDKs' `APIPromise`. Their own helpers chain on it with `_thenUnwrap`, which keeps `withResponse` and the rest. */
interface ApiPromise {
  /** The raw response, from which all else is read. */
  responsePromise: Promise<{ response: Response }>;
  _thenUnwrap(transform: (data: unknown) => unknown): ApiPromise;
}

export type Post = (path: string, options?: PostOptions | Promise<PostOptions | undefined>) => ApiPromise;

const ROUTES = new Map<string, Omit<ModelRequest, "body">>([
  ["/chat/completions", { api: "chat-completions", countOnly: false }],
  ["/responses", { api: "responses", countOnly: false }],
  ["/responses/input_tokens", { api: "responses", countOnly: true }],
  ["/v1/messages", { api: "messages", countOnly: false }],
  ["/v1/messages/count_tokens", { api: "messages", countOnly: true }],
]);

/** Every SDK method ends in `client.post`, which accepts a promise of its options and so can wait for us. */
export function interceptPost(post: Post, interceptor: Interceptor): Post {
  return (path, pendingOptions) => {
    const route = ROUTES.get(path.replace(/\?.*/, ""));
    if (!route) return post(path, pendingOptions);

    let interception: Interception | undefined;
    let streams = false;
    const options = Promise.resolve(pendingOptions).then(async (given) => {
      if (!given?.body) return given;
      streams = given.stream === true;
      interception = await interceptor({ ...route, body: given.body });
      return { ...given, body: (interception?.body ?? given.body) as PostOptions["body"] };
    });
    const sent = post(path, options);
    sent.responsePromise = sent.responsePromise
      .catch(async (error: unknown) => {
        const body = interception?.retryWith?.(error) as PostOptions["body"];
        if (!body) throw error;
        return post(path, { ...(await options), body }).responsePromise;
      })
      .then((received) => {
        if (streams && (interception?.onReply || interception?.onEnd)) watchBody(received.response, interception);
        return received;
      });
    return sent._thenUnwrap((reply) => {
      if (!streams) {
        interception?.onReply?.(reply);
        interception?.onEnd?.();
      } else if (interception?.hides) {
        hideEvents(reply as EventStream, interception.hides);
      }
      return reply;
    });
  };
}

import { DagcError } from "@dagc/types";
import type { Interceptor } from "./interceptor.js";
import { overlay } from "./overlay.js";
import { interceptPost, type Post } from "./post.js";

interface SdkClient {
  post: Post;
  withOptions(options: unknown): object;
}

/** The resources under which a conversation can be sent. */
const MODEL_RESOURCES = ["chat", "responses", "messages", "beta"];

/**
 * Gives a view of an `openai` or `@anthropic-ai/sdk` client whose model requests pass through `interceptor`, those of
 * helpers such as `stream`, `parse` and the tool runners included. The client itself is not changed, views can be
 * stacked, and `extras` become properties of the view.
 *
 * @example
 * const logged = interceptClient(new OpenAI(), ({ body }) => void console.log(body.model));
 */
export function interceptClient<Client extends object, Extras extends object = object>(
  client: Client,
  interceptor: Interceptor,
  extras?: Extras,
): Client & Extras {
  if (!isSdkClient(client)) {
    throw new DagcError("INVALID_INPUT", "expected a client of openai or @anthropic-ai/sdk, such as new OpenAI()");
  }
  const resources = MODEL_RESOURCES.flatMap((name) => {
    const resource: unknown = Reflect.get(client, name);
    return isResource(resource) ? [[name, resource] as const] : [];
  });
  // A copy made by `withOptions` would lose a subclass's settings, such as Azure's, and any view underneath.
  const view = overlay(client, {
    ...extras,
    ...Object.fromEntries(resources),
    post: interceptPost((path, options) => client.post(path, options), interceptor),
    withOptions: (options: unknown) => interceptClient(client.withOptions(options), interceptor, extras),
  });
  for (const [name, resource] of resources) Reflect.set(view, name, sendingThrough(view, resource));
  return view as Client as Client & Extras;
}

/** A resource that inherits everything from the given one, but sends through another client. */
function sendingThrough(client: object, resource: object): object {
  const derived = Object.create(resource);
  for (const key in resource) {
    const child: unknown = Reflect.get(resource, key);
    if (isResource(child)) derived[key] = sendingThrough(client, child);
  }
  derived._client = client;
  return derived;
}

function isResource(value: unknown): value is object {
  return typeof value === "object" && value !== null && "_client" in value;
}

function isSdkClient(value: unknown): value is SdkClient {
  const client = value as Partial<SdkClient> | null | undefined;
  return typeof client?.post === "function" && typeof client.withOptions === "function";
}

import { type Interception, interceptClient, type ModelRequest } from "@dagc/core/intercept";
import { Adapter, type AdapterOptions, type WithSession } from "./adapter.js";
import { isUsageChunk, usageOf } from "./sdk-usage.js";

const FORMATS: Record<ModelRequest["api"], string> = {
  "chat-completions": "openai-chat",
  responses: "openai-responses",
  messages: "anthropic",
};

/**
 * A view of the client whose requests are compressed. Its types and helpers are the SDK's own, and the given client
 * is not changed.
 * @example const client = withCompression(new OpenAI(), { budget });
 */
export function withCompression<Client extends object>(client: Client, options?: AdapterOptions): Client & WithSession {
  const adapter = new Adapter(options);
  return interceptClient(client, (request) => intercept(adapter, request), { session: adapter.session });
}

async function intercept(adapter: Adapter, { api, body, countOnly }: ModelRequest): Promise<Interception | undefined> {
  if (countOnly) return { body: await adapter.preview(body, FORMATS[api]) };
  // A chat stream reports its usage only when asked, in a last chunk without choices that callers do not expect.
  const asksUsage = adapter.budget && api === "chat-completions" && body.stream && !body.stream_options;
  const call = await adapter.start(
    asksUsage ? { ...body, stream_options: { include_usage: true } } : body,
    FORMATS[api],
  );
  const sending: Interception = { body: call.payload, retryWith: (error) => call.repairFor(error) };
  if (!adapter.budget) return sending;
  return {
    ...sending,
    hides: asksUsage ? isUsageChunk : undefined,
    onReply(reply) {
      call.note(usageOf(reply));
      if (!body.stream) call.charge(reply);
    },
    onEnd: body.stream ? () => call.chargeStream() : undefined,
  };
}

import { interceptClient } from "@dagc/core/intercept";
import { type Guarded, type WrapperOptions, watcherOf } from "./watcher.js";

/**
 * A view of an `openai` or `@anthropic-ai/sdk` client whose model requests are watched, and sent unchanged.
 * @example const client = guardClient(new OpenAI(), { onDrift: console.warn });
 */
export function guardClient<Client extends object>(client: Client, options: WrapperOptions = {}): Client & Guarded {
  const { guard, watch } = watcherOf(options);
  return interceptClient(
    client,
    ({ body, countOnly }) => {
      if (!countOnly) watch(body);
      return undefined;
    },
    { guard },
  );
}

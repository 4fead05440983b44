import { type Guarded, type WrapperOptions, watcherOf } from "./watcher.js";

/** Declared by its shape, so that one middleware fits both majors of `ai`. */
export interface GuardMiddleware extends Guarded {
  readonly specificationVersion: "v3";
  transformParams<Params extends { prompt: unknown; providerOptions?: unknown }>(call: {
    params: Params;
  }): Promise<Params>;
}

/**
 * A language-model middleware that watches every prompt.
 * @example wrapLanguageModel({ model, middleware: guardMiddleware({ onDrift: console.warn }) })
 */
export function guardMiddleware(options: WrapperOptions = {}): GuardMiddleware {
  const { guard, watch } = watcherOf(options);
  return {
    specificationVersion: "v3",
    guard,
    async transformParams({ params }) {
      // The provider's options tell whether the history is on its server.
      watch({ prompt: params.prompt, providerOptions: params.providerOptions });
      return params;
    },
  };
}

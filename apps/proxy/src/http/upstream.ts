import { isRecord } from "@dagc/app-kit/json";
import { DagcError } from "@dagc/types";
import { Agent, type Dispatcher, EnvHttpProxyAgent } from "undici";

/** One base URL, or one for each path prefix, such as `{ "/openai": "https://api.openai.com/v1" }`. */
export type UpstreamOption = string | Readonly<Record<string, string>>;

export interface Target {
  dispatcher: Dispatcher;
  origin: string;
  path: string;
}

/** A model may think for an hour. How long to wait is the client's choice. */
const PATIENT = { headersTimeout: 0, bodyTimeout: 0 };
const LOOPBACK = /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/;
/** Providers' consoles show an endpoint's whole URL, and people copy that. The client adds the endpoint itself. */
const ENDING_ENDPOINT = /(\/(chat\/completions|responses|messages))?\/?$/;
const ENDING_VERSION = /\/v\d+[a-z\d]*$/;

function parseBase(text: string): URL {
  const base = URL.parse(text);
  // The text is not quoted, since it may hold a key.
  if (base?.protocol !== "http:" && base?.protocol !== "https:") {
    throw new DagcError("INVALID_OPTION", "the upstream must be a URL that starts with http:// or https://");
  }
  if (base.username || base.password) {
    throw new DagcError(
      "INVALID_OPTION",
      "the upstream URL must not hold a login; have the client send it as a header",
    );
  }
  return base;
}

function join(base: URL, url: string): string {
  let prefix = base.pathname.replace(ENDING_ENDPOINT, "");
  // People put /v1 in the upstream, in the client's base URL, or in both.
  const version = ENDING_VERSION.exec(prefix)?.[0];
  if (version && url.startsWith(`${version}/`)) prefix = prefix.slice(0, -version.length);
  const query = base.search && `${url.includes("?") ? "&" : "?"}${base.search.slice(1)}`;
  const path = `${prefix}${url}${query}`;
  return path.startsWith("/") ? path : `/${path}`;
}

/** Where requests go. The host comes from the configuration alone, and redirects are not followed. */
export class Upstream {
  readonly #routes: { prefix: string; base: URL; dispatcher: Dispatcher }[];

  constructor(option: UpstreamOption) {
    this.#routes = Object.entries(isRecord(option) ? option : { "": option }).map(([prefix, text]) => {
      const base = parseBase(text);
      const dispatcher = LOOPBACK.test(base.hostname) ? new Agent(PATIENT) : new EnvHttpProxyAgent(PATIENT);
      return { prefix, base, dispatcher };
    });
  }

  targetOf(url: string): Target | undefined {
    const route = this.#routes.find(
      ({ prefix }) => url.startsWith(prefix) && /^([/?]|$)/.test(url.slice(prefix.length)),
    );
    if (!route) return undefined;
    const { prefix, base, dispatcher } = route;
    return { dispatcher, origin: base.origin, path: join(base, url.slice(prefix.length)) };
  }

  /** Whether a request would go to this port of this machine. */
  isAt(port: number): boolean {
    return this.#routes.some(({ base }) => LOOPBACK.test(base.hostname) && Number(base.port || 80) === port);
  }

  async close(): Promise<void> {
    await Promise.all(this.#routes.map(({ dispatcher }) => dispatcher.destroy()));
  }
}

import { isIP } from "node:net";
import type { Headers } from "./headers.js";

/**
 * Why a request may not use the proxy, if it may not. A web page can reach a local port by rebinding its own name to
 * it, or by a cross-origin request. An IP address cannot be rebound, so only names need to be listed.
 */
export function refusalOf({ host, origin }: Headers, allowedHosts: readonly string[]): string | undefined {
  const own = URL.parse(`http://${host ?? ""}`);
  const name = own?.hostname.replace(/^\[|\]$/g, "") ?? "";
  if (!isIP(name) && name !== "localhost" && !allowedHosts.some((allowed) => allowed.toLowerCase() === name)) {
    return "the Host header is not localhost or an IP address; start the proxy with --allow-host NAME to serve a name";
  }
  if (origin !== undefined && URL.parse(origin)?.host !== own?.host) return "requests from web pages are refused";
  return undefined;
}

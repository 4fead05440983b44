import type { IncomingHttpHeaders } from "node:http";

export type Headers = IncomingHttpHeaders;

/** These describe one connection, not the message. */
const HOP_BY_HOP = new Set([
  "connection",
  "expect",
  "host",
  "keep-alive",
  "proxy-authenticate",
  "proxy-authorization",
  "proxy-connection",
  "te",
  "trailer",
  "transfer-encoding",
  "upgrade",
]);

/** The headers to pass on, either way. CORS headers stay behind, so that no web page can read our answers. */
export function endToEnd(headers: Headers): Headers {
  const named = String(headers.connection ?? "")
    .toLowerCase()
    .split(",")
    .map((name) => name.trim());
  return Object.fromEntries(
    Object.entries(headers).filter(
      ([name]) => !HOP_BY_HOP.has(name) && !named.includes(name) && !name.startsWith("access-control-"),
    ),
  );
}

/** The headers for a body that we wrote: it has another length, and is not encoded. */
export function forNewBody({ "content-length": _length, "content-encoding": _encoding, ...rest }: Headers): Headers {
  return rest;
}

/** Whether a header vouches for the body's exact bytes. */
export function signsBody(headers: Headers): boolean {
  return (
    ["content-digest", "content-md5", "digest", "repr-digest"].some((name) => name in headers) ||
    headers.authorization?.startsWith("AWS4-") === true
  );
}

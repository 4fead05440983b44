import { createHash } from "node:crypto";
import type { IncomingMessage } from "node:http";

const CREDENTIAL_HEADER = /(^|-)(authorization|api-?key|subscription-key|auth-token|access-token)$/;

/** A name for the caller's credentials that does not reveal them, whichever header or `?key=` carried them. */
export function namespaceOf({ headers, url = "" }: IncomingMessage): string {
  const credentials = Object.entries(headers)
    .filter(([name]) => CREDENTIAL_HEADER.test(name) && name !== "proxy-authorization")
    .map(([, value]) => String(value).replace(/^bearer /i, ""))
    .concat(new URLSearchParams(url.split("?")[1]).getAll("key"));
  const distinct = [...new Set(credentials)].filter(Boolean).sort();
  return createHash("sha256").update(JSON.stringify(distinct)).digest("hex").slice(0, 32);
}

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import type { Server } from "node:http";
import { createServer } from "node:https";
import { join } from "node:path";
import { folderWith } from "./run.js";

const HOSTS = ["api.anthropic.com", "api.openai.com", "chatgpt.com"];
const NEW_CERTIFICATE = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1";

/**
 * Makes a scripted upstream an HTTP proxy that answers every tunnel itself. The agents then behave as they do with no
 * base URL, while all their requests end at the script. Returns the variables that tell them to use it.
 */
export function standInForProviders({ server, url }: { server: Server; url: string }): Record<string, string> {
  const cwd = folderWith();
  const openssl = (flags: string) =>
    execFileSync("openssl", `${NEW_CERTIFICATE} ${flags}`.split(" "), { cwd, stdio: "pipe" });
  openssl("-keyout ca.key -out ca.pem -subj /CN=test-authority");
  const names = HOSTS.map((host) => `DNS:${host}`);
  openssl(
    `-keyout key.pem -out cert.pem -subj /CN=test -CA ca.pem -CAkey ca.key -addext basicConstraints=CA:FALSE -addext subjectAltName=${names}`,
  );
  const [key, cert] = ["key.pem", "cert.pem"].map((name) => readFileSync(join(cwd, name)));
  const secure = createServer({ key, cert }, (request, response) => server.emit("request", request, response));
  server.on("connect", (_request, socket) => {
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    secure.emit("connection", socket);
  });
  const authority = join(cwd, "ca.pem");
  return { HTTPS_PROXY: url, NODE_EXTRA_CA_CERTS: authority, SSL_CERT_FILE: authority };
}

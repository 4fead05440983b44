import { IncomingMessage, STATUS_CODES } from "node:http";
import { type Duplex, pipeline } from "node:stream";
import { endToEnd, type Headers } from "./headers.js";
import type { Target } from "./upstream.js";

/** Makes Node treat only WebSocket as an upgrade. Java's client offers h2c with every request, and expects an answer. */
export class WebSocketOnlyRequest extends IncomingMessage {
  declare offersUpgrade: boolean;

  get upgrade(): boolean {
    return this.offersUpgrade && this.headers.upgrade?.toLowerCase() === "websocket";
  }

  set upgrade(offered: boolean) {
    this.offersUpgrade = offered;
  }
}

function head(status: number, headers: Headers): string {
  const lines = Object.entries(headers).flatMap(([name, value]) => [value].flat().map((one) => `${name}: ${one}\r\n`));
  return `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\n${lines.join("")}\r\n`;
}

export function refuseUpgrade(client: Duplex, status: number): void {
  client.end(head(status, { connection: "close", "content-length": "0" }), () => client.destroy());
}

/** Joins the client to the upstream's WebSocket, or passes on the upstream's refusal. */
export function tunnel(request: IncomingMessage, client: Duplex, { dispatcher, origin, path }: Target): void {
  let answered = false;
  const answer = (status: number, headers: Headers): void => {
    answered = true;
    client.write(head(status, headers), "latin1");
  };
  dispatcher.dispatch(
    { origin, path, method: "GET", headers: endToEnd(request.headers), upgrade: "websocket" },
    {
      onRequestStart: (controller) => client.once("close", () => controller.abort(new Error("the client hung up"))),
      onRequestUpgrade(_controller, status, headers, upstream) {
        answer(status, headers);
        pipeline(client, upstream, client, () => upstream.destroy());
      },
      onResponseStart: (_controller, status, headers) => answer(status, { ...endToEnd(headers), connection: "close" }),
      onResponseData: (_controller, chunk) => client.write(chunk),
      onResponseEnd: () => client.end(() => client.destroy()),
      onResponseError: () => (answered ? client.destroy() : refuseUpgrade(client, 502)),
    },
  );
}

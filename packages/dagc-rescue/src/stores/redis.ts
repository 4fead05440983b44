import { checkOptions, DagcError, EXPECT } from "@dagc/types";
import { createClient } from "redis";
import { isTimeout, withDeadline } from "./deadline.js";
import { type Backend, Keyspace } from "./keyspace.js";
import { type StoreOptions, storeError } from "./store.js";
import { decodeText, encodeText } from "./stored-text.js";

export interface RedisStoreOptions extends StoreOptions {
  /** `redis://` or `rediss://`, with any password and database number. */
  url: string;
  /** A text expires when it has not been used for this long. Default: 7 days. */
  idleSeconds?: number;
}

const DEFAULT_IDLE_SECONDS = 7 * 24 * 3600;
/** A connection that is silent for this long is given up. */
const TIMEOUT_MS = 5000;

// One round trip for any number of keys, which answers with the places of the missing ones. An expiry that has hardly
// run down is left alone, so that a busy conversation causes no writes to the log or to replicas.
const TOUCH = `
local missing, idle = {}, tonumber(ARGV[1])
for at, key in ipairs(KEYS) do
  local left = redis.call("PTTL", key)
  if left == -2 then missing[#missing + 1] = at - 1
  elseif left < idle * 0.999 then redis.call("PEXPIRE", key, ARGV[1]) end
end
return missing`;

type Send = <T>(command: string[]) => Promise<T>;

function redisBackend(url: string, idleMs: string): Backend {
  let connection: ReturnType<typeof connect> | undefined;

  // The next call reconnects, so no timer runs in the background and nothing queues up while Redis is away.
  function connect() {
    const client = createClient({ url, socket: { reconnectStrategy: false } });
    client.on("error", () => "the commands that it fails report it");
    // The deadline's timer keeps the process alive for as long as a call is waiting.
    client.unref();
    return { client, ready: client.connect() };
  }

  async function call<T>(work: (send: Send) => Promise<T>): Promise<T> {
    if (!connection?.client.isOpen) connection = connect();
    const { client, ready } = connection;
    try {
      return await withDeadline(
        ready.then(() => work((command) => client.sendCommand(command))),
        TIMEOUT_MS,
      );
    } catch (error) {
      if (isTimeout(error) && client.isOpen) client.destroy();
      throw storeError(error);
    }
  }

  async function remove(keys: readonly string[]): Promise<void> {
    if (keys.length > 0) await call((send) => send(["UNLINK", ...keys]));
  }

  return {
    async put(entries) {
      await call((send) =>
        Promise.all([...entries].map(([key, text]) => send(["SET", key, encodeText(text), "PX", idleMs]))),
      );
    },
    async get(keys) {
      const stored = await call((send) =>
        Promise.all(keys.map((key) => send<string | null>(["GETEX", key, "PX", idleMs]))),
      );
      const texts = stored.map((value) => (value === null ? undefined : decodeText(value)));
      // A damaged value goes, so that the next request saves its text again.
      await remove(keys.filter((_, at) => stored[at] !== null && texts[at] === undefined));
      return texts;
    },
    async touch(keys) {
      const missing = await call((send) => send<number[]>(["EVAL", TOUCH, String(keys.length), ...keys, idleMs]));
      return missing.map((at) => keys[at]);
    },
    delete: remove,
    async close() {
      if (!connection?.client.isOpen) return;
      const { client } = connection;
      // Answers come in order, so this one follows those of all earlier calls.
      await call((send) => send(["PING"])).catch(() => "there is nothing to wait for");
      if (client.isOpen) client.destroy();
    },
  };
}

/** Keeps texts in Redis 6.2 or later, for any number of replicas. It connects at first use, and again after a failure. */
export class RedisStore extends Keyspace {
  constructor(options: RedisStoreOptions) {
    checkOptions(options, { url: EXPECT.anything, idleSeconds: EXPECT.positive, namespace: EXPECT.string });
    const { url, idleSeconds = DEFAULT_IDLE_SECONDS, namespace } = options;
    // The message leaves the URL out, because it may hold a password.
    if (!/^rediss?:\/\//.test(url) || !URL.canParse(url)) {
      throw new DagcError("INVALID_OPTION", "The Redis URL must look like redis://host:6379 or rediss://host:6379.");
    }
    super(redisBackend(url, String(Math.ceil(1000 * idleSeconds))), namespace, "dagc:");
  }
}

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync, statSync, truncateSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { FileStore } from "./file.js";

let path: string;
beforeEach(() => {
  path = mkdtempSync(join(tmpdir(), "dagc-files-"));
});
afterEach(() => rmSync(path, { recursive: true }));

const filesIn = (folder) =>
  readdirSync(join(path, "dagc-store", folder)).map((name) => join(path, "dagc-store", folder, name));
const textOf = (key) => `${key}\n`.repeat(50_000);

// Four loops write without pause, so that a kill always falls in the middle of a write.
const WRITER = `
import { FileStore } from ${JSON.stringify(new URL("../../dist/index.js", import.meta.url).href)};
const [path, name] = process.argv.slice(1);
const store = new FileStore({ path });
const textOf = ${textOf};
let next = 0;
for (let loop = 0; loop < 4; loop++) (async () => {
  for (;;) {
    const key = name + "-" + next++;
    await store.put(new Map([[key, textOf(key)], ["shared", textOf(key)]]));
    console.log(key);
  }
})();`;

test("processes killed in the middle of writes leave every acknowledged text, and no partial one", async () => {
  const acknowledged = [];
  async function writeUntilKilled(name, count) {
    const child = spawn(process.execPath, ["--input-type=module", "-e", WRITER, path, name]);
    const exited = once(child, "exit");
    for await (const key of createInterface(child.stdout)) {
      acknowledged.push(key);
      if (--count === 0) child.kill("SIGKILL");
    }
    expect((await exited)[1]).toBe("SIGKILL");
  }
  for (let round = 1; round <= 4; round++) {
    await Promise.all([writeUntilKilled(`a${round}`, round), writeUntilKilled(`b${round}`, 2 * round)]);
  }

  const store = new FileStore({ path });
  const tried = [1, 2, 3, 4].flatMap((round) =>
    [..."ab"].flatMap((it) => Array.from({ length: 200 }, (_, n) => `${it}${round}-${n}`)),
  );
  const present = filesIn("texts").length;
  const texts = await store.get(tried);
  const whole = tried.filter((key, at) => texts[at] !== undefined && texts[at] === textOf(key));
  expect(whole).toEqual(expect.arrayContaining(acknowledged));
  const [shared] = await store.get(["shared"]);
  expect(shared === textOf(shared.slice(0, shared.indexOf("\n")))).toBe(true);
  expect(present).toBe(whole.length + 1);
});

test.skipIf(process.platform === "win32")("only the owner can read it", async () => {
  await new FileStore({ path }).put(new Map([["a", "secret"]]));
  expect(statSync(join(path, "dagc-store")).mode & 0o777).toBe(0o700);
  expect(statSync(filesIn("texts")[0]).mode & 0o777).toBe(0o600);
});

test("a damaged file counts as missing, so that it is saved again", async () => {
  const store = new FileStore({ path });
  await store.put(new Map([["a", "some text"]]));
  truncateSync(filesIn("texts")[0], 5);
  expect(await store.get(["a"])).toEqual([undefined]);
  expect(await store.touch(["a"])).toEqual(["a"]);
});

test("a text of a newer format is refused by its version, and left alone", async () => {
  const store = new FileStore({ path });
  await store.put(new Map([["a", "some text"]]));
  writeFileSync(filesIn("texts")[0], '{"version":2,"zstd":"KLUv"}');
  await expect(store.get(["a"])).rejects.toMatchObject({
    code: "UNSUPPORTED_VERSION",
    message: expect.stringMatching(/version 2.*upgrade/),
  });
  expect(filesIn("texts")).toHaveLength(1);
});

test.each([
  [undefined, []],
  [3600, ["idle"]],
])("with idleSeconds %s, a sweep removes %j and abandoned drafts", async (idleSeconds, removed) => {
  const first = new FileStore({ path });
  await first.put(new Map(["idle", "touched", "read"].map((key) => [key, key])));
  await first.close();
  writeFileSync(join(path, "dagc-store/drafts/abandoned"), "");
  for (const file of [...filesIn("texts"), ...filesIn("drafts")]) utimesSync(file, 1, 1);

  const store = new FileStore({ path, idleSeconds });
  await store.touch(["touched"]);
  await store.get(["read"]);
  await store.put(new Map([["new", ""]]));
  await store.close();
  expect(await store.touch(["idle", "touched", "read", "new"])).toEqual(removed);
  expect(filesIn("drafts")).toEqual([]);
});

test("a file removed by hand is noticed, however lately it was seen", async () => {
  const store = new FileStore({ path });
  await store.put(new Map([["a", ""]]));
  // A folder's time is trusted once it is a little in the past.
  const clock = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 30_000);
  onTestFinished(() => clock.mockRestore());
  expect(await store.touch(["a", "b"])).toEqual(["b"]);
  await setTimeout(50);
  rmSync(filesIn("texts")[0]);
  expect(await store.touch(["a", "b"])).toEqual(["a", "b"]);
});

test("a path that is not a folder is a coded error", async () => {
  writeFileSync(join(path, "file"), "");
  const store = new FileStore({ path: join(path, "file") });
  await expect(store.put(new Map([["a", ""]]))).rejects.toMatchObject({ code: "STORE_UNAVAILABLE" });
});

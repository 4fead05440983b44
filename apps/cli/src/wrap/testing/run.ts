import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const DAGC = [process.execPath, fileURLToPath(new URL("../../../bin/dagc.js", import.meta.url))];

/** A scratch folder with these files, for the length of one test. */
export function folderWith(files: Record<string, string> = {}): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "dagc-test-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content, { mode: 0o700 });
  }
  return folder;
}

/** Starts a command with no variables but PATH and those given. */
export function start([command, ...args]: string[], env: Record<string, string> = {}, cwd = folderWith()) {
  const child = spawn(command, args, {
    cwd,
    env: { PATH: process.env.PATH, ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  onTestFinished(() => void child.kill());
  let stdout = "";
  child.stdout.on("data", (chunk) => {
    stdout += chunk;
  });
  const ended = Promise.all([text(child.stderr), once(child, "close")]);
  return { child, ended: ended.then(([stderr, [code, signal]]) => ({ stdout, stderr, code, signal })) };
}

import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished } from "vitest";
import { listen } from "../../apps/proxy/src/testing/listen.js";
import { ROOT } from "../workspace.js";

export interface Project {
  folder: string;
  /** Runs a line of bash with the project's programs on the PATH, and gives its standard output. */
  run(command: string): Promise<string>;
}

/** An empty project outside the checkout. Its test fails if npm looks up an @dagc package by name. */
export async function emptyProject(variables: Record<string, string> = {}): Promise<Project> {
  const folder = mkdtempSync(join(tmpdir(), "dagc-install-"));
  const lookedUp: unknown[] = [];
  const registry = await listen(
    createServer((request, response) => {
      lookedUp.push(request.url);
      response.writeHead(404).end();
    }),
  );
  onTestFinished(async () => {
    await registry.close();
    rmSync(folder, { recursive: true });
    expect(lookedUp).toEqual([]);
  });
  writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }');
  writeFileSync(join(folder, ".npmrc"), `@dagc:registry=${registry.url}\naudit=false\nprefer-offline=true\n`);

  // A user's shell has none of the checkout's tools, and npm and pnpm add them to ours.
  const { PATH = "", NODE_PATH: _, ...inherited } = process.env;
  const usersPath = PATH.split(delimiter).filter((entry) => !entry.startsWith(ROOT));
  const env = { ...inherited, PATH: [join(folder, "node_modules/.bin"), ...usersPath].join(delimiter), ...variables };
  async function run(command: string): Promise<string> {
    const running = promisify(execFile)("bash", ["-euo", "pipefail", "-c", command], { cwd: folder, env });
    // tsc and pnpm give their errors on standard output.
    const { stdout } = await running.catch((error) => Promise.reject(new Error(`${error.message}${error.stdout}`)));
    return stdout;
  }
  return { folder, run };
}

import { cpSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { neededBy, type Package, ROOT, SCOPE } from "../workspace.js";
import { installCommand } from "./documents.js";
import { emptyProject, type Project } from "./project.js";

/** A project with one package installed as the docs say. */
export async function installTarballs(wanted: Package, packs: string): Promise<Project> {
  const project = await emptyProject({ PACKS: packs });
  await project.run(installCommand(wanted));
  expect(readdirSync(join(project.folder, "node_modules", SCOPE)).sort()).toEqual(neededBy(wanted));
  return project;
}

/** Type-checks a sample, with every declaration file that it reaches, and runs it beside the docs' examples. */
export async function runSample({ folder, run }: Project, code: string): Promise<string> {
  const compilerOptions = {
    strict: true,
    module: "NodeNext",
    target: "ES2023",
    skipLibCheck: false,
    types: ["node"],
    typeRoots: [join(ROOT, "node_modules/@types")],
  };
  cpSync(join(ROOT, "docs/examples"), folder, { recursive: true });
  writeFileSync(join(folder, "sample.ts"), code);
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions, files: ["sample.ts"] }));
  await run(`"${join(ROOT, "node_modules/.bin/tsc")}"`);
  return run("node sample.js");
}

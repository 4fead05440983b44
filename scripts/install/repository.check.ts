// Both install what is committed, and not the working tree.
import { pathToFileURL } from "node:url";
import { test } from "vitest";
import { LIBRARIES, ROOT, SCOPE } from "../workspace.js";
import { readmeSample } from "./documents.js";
import { emptyProject, type Project } from "./project.js";
import { runSample } from "./use-library.js";
import { USE_PROGRAM } from "./use-programs.js";

async function useEverything(project: Project): Promise<void> {
  for (const use of Object.values(USE_PROGRAM)) await use(project);
  for (const library of LIBRARIES) await runSample(project, readmeSample(library).replaceAll(`"${SCOPE}`, '"dagc/'));
}

test("installed from a git URL, every program and library works", async () => {
  const project = await emptyProject();
  await project.run(`npm install "git+${pathToFileURL(ROOT)}#$(git -C "${ROOT}" rev-parse HEAD)"`);
  await useEverything(project);
});

test("installed from the path of a fresh clone, every program and library works", async () => {
  const [project, elsewhere] = [await emptyProject(), await emptyProject()];
  await elsewhere.run(`git clone "${ROOT}" dagc`);
  await project.run(`npm install "${elsewhere.folder}/dagc"`);
  await useEverything(project);
});

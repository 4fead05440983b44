// npm runs this when it installs the repository from a git URL or a path, perhaps before any tool is installed.
import { execSync } from "node:child_process";
import { basename } from "node:path";

const { npm_execpath: packageManager = "" } = process.env;

// pnpm runs it too, whenever it installs the workspace's own dependencies.
if (!basename(packageManager).startsWith("pnpm")) {
  // These say where the user installs to, and must not steer the workspace's own install.
  const isDestination = (name) => /^npm_config_(global|location|prefix)$/i.test(name);
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !isDestination(name)));
  execSync("npm run build && node --import tsx scripts/assemble.ts", { env, stdio: "inherit" });
}

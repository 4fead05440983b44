// npm runs this when it installs the repository from a git URL or a path, perhaps before any tool is installed.
import { execSync } from "node:child_process";
import { basename } from "node:path";

const { npm_execpath: packageManager = "", npm_config_global: isGlobal, _PACOTE_NO_PREPARE_: gitUrl } = process.env;

// npm would link the commands to its temporary clone, and then delete that.
if (isGlobal === "true" && gitUrl) {
  console.error("npm cannot install dagc globally from a git URL. Clone it, and run: npm install --global ./dagc");
  process.exit(1);
}

// pnpm runs it too, whenever it installs the workspace's own dependencies.
if (!basename(packageManager).startsWith("pnpm")) {
  // These say where the user installs to, and must not steer the workspace's own install.
  const isDestination = (name) => /^npm_config_(global|location|prefix)$/i.test(name);
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !isDestination(name)));
  execSync("npm run build && node --import tsx scripts/assemble.ts", { env, stdio: "inherit" });
}

import { join } from "node:path";
import { parseEnv } from "node:util";
import type { Environment, Invocation, Plan } from "./plan.js";
import { readSettings } from "./settings-file.js";

/** The variables that the providers' clients and the frameworks take a base URL from. */
const PROVIDERS = [
  { variables: ["OPENAI_BASE_URL", "OPENAI_API_BASE"], base: "https://api.openai.com/v1" },
  // Anthropic's clients add /v1 and the AI SDK does not. The proxy never doubles it, so this suits both.
  { variables: ["ANTHROPIC_BASE_URL"], base: "https://api.anthropic.com/v1" },
  { variables: ["GOOGLE_GEMINI_BASE_URL"], base: "https://generativelanguage.googleapis.com" },
];

export function planAnyCommand({ args, env, cwd, upstream }: Invocation): Plan {
  const dotenv = readSettings<Environment>(join(cwd, ".env"), parseEnv) ?? {};
  const notices: string[] = [];
  const bases = PROVIDERS.flatMap(({ variables, base }) => {
    // Ours would hide the file's, and the key meant for that host would go to another.
    const inFile = variables.find((name) => dotenv[name] && !env[name]);
    if (inFile && !upstream) {
      notices.push(`${inFile} is set in .env, so it is left alone. Export it, or give --upstream, to compress.`);
      return [];
    }
    const own = variables.map((name) => env[name]).find(Boolean);
    return variables.map((name) => ({
      name,
      prefix: `/${name.toLowerCase()}`,
      to: upstream ?? (env[name] || own || base),
    }));
  });
  return {
    upstream: Object.fromEntries(bases.map(({ prefix, to }) => [prefix, to])),
    notices,
    launch: ({ proxyUrl }) => ({
      args,
      env: Object.fromEntries(bases.map(({ name, prefix }) => [name, `${proxyUrl}${prefix}`])),
    }),
  };
}

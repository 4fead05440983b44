import { dotenvFiles } from "./dotenv.js";
import type { Invocation, Plan } from "./plan.js";

/** The variables that the providers' clients and the frameworks take a base URL from. */
const PROVIDERS = [
  { variables: ["OPENAI_BASE_URL", "OPENAI_API_BASE"], base: "https://api.openai.com/v1" },
  // Anthropic's clients add /v1 and the AI SDK does not. The proxy never doubles it, so this suits both.
  { variables: ["ANTHROPIC_BASE_URL"], base: "https://api.anthropic.com/v1" },
  { variables: ["GOOGLE_GEMINI_BASE_URL"], base: "https://generativelanguage.googleapis.com" },
];

export function planAnyCommand(invocation: Invocation): Plan {
  const { args, env, upstream } = invocation;
  const files = upstream ? [] : dotenvFiles(invocation);
  const notices: string[] = [];
  const bases = PROVIDERS.flatMap(({ variables, base }) => {
    for (const name of variables.filter((it) => !env[it])) {
      const file = files.find((it) => it.variables[name]);
      if (!file) continue;
      // Ours would hide the file's, and the key meant for that host would go to another.
      notices.push(`${name} is set in ${file.path}, so it is left alone. Export it to have those requests compressed.`);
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

export type Environment = Record<string, string | undefined>;

/** What the user asked to run, and where. */
export interface Invocation {
  command: string;
  args: string[];
  env: Environment;
  cwd: string;
  /** From --upstream. */
  upstream?: string;
}

/** What the command is given. */
export interface Hookup {
  proxyUrl: string;
  /** Starts the MCP server that has the recall tool. Missing in a dry run, where nothing is cut. */
  recall?: { command: string; args: string[] };
  /** A folder that only this user can read, removed when the command ends. */
  scratch: string;
}

/** How to put the proxy between one kind of command and its provider. */
export interface Plan {
  /** Base URLs, by the proxy's path prefix. */
  upstream: Record<string, string>;
  /** The recall tool's name, for a command whose requests do not list it among their tools. */
  recallTool?: string;
  /** What the user should know beforehand. */
  notices: string[];
  /** The arguments in full, and the variables to add. */
  launch(hookup: Hookup): { args: string[]; env: Environment };
}

/** Not "dagc", which the user may have given to the full MCP server. */
export const SERVER_NAME = "dagc_wrap";
/** The proxy serves one user, and a subscription's token changes as it runs, so originals do not go by credential. */
export const NAMESPACE = "wrap";

/** Runs the command as it is, when it cannot be pointed at a proxy. */
export const unwrapped = (args: string[], reason: string): Plan => ({
  upstream: {},
  notices: [`${reason}, so this run is not compressed.`],
  launch: () => ({ args, env: {} }),
});

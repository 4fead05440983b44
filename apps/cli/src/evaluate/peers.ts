import { baselines, type Contestant } from "@dagc/eval";

/** The frameworks are large, so the CLI does not bring them along. */
const FRAMEWORKS: Record<string, () => Promise<Contestant>> = {
  "@langchain/core": async () => (await import("@dagc/eval/langchain")).langChainTrim(),
  "@llamaindex/core": async () => (await import("@dagc/eval/llamaindex")).llamaIndexMemory(),
};

/** The baselines, with the token buffer of each framework that is installed. */
export async function builtInPeers(seed: number | undefined): Promise<Contestant[]> {
  const peers = baselines({ seed });
  for (const [name, load] of Object.entries(FRAMEWORKS)) {
    try {
      peers.push(await load());
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ERR_MODULE_NOT_FOUND") throw error;
      console.error(`dagc: ${name} is not installed, so its token buffer is left out`);
    }
  }
  return peers;
}

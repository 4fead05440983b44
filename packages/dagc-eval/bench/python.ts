import { join } from "node:path";
import { workerContestant } from "../src/index.js";

const PYTHON_PEERS: Record<string, { name: string; source: string }> = {
  dagc: { name: "Python DAGC", source: "dagc (PyPI)" },
  headroom: { name: "Headroom", source: "headroom-ai (PyPI)" },
  llmlingua: { name: "LLMLingua-2", source: "llmlingua (PyPI)" },
};

/** A peer in the interpreter that `DAGC_PYTHON` names. */
export function pythonPeer(key: string, flag = ""): ReturnType<typeof workerContestant> {
  const python = process.env.DAGC_PYTHON;
  if (!python) throw new Error(`set DAGC_PYTHON to an interpreter that has ${key}`);
  // Python orders sets by a random hash, which would change a peer's output from run to run.
  const command = `PYTHONHASHSEED=0 "${python}" "${join(import.meta.dirname, "peer.py")}" ${key} ${flag}`;
  return { ...workerContestant(key, command), ...PYTHON_PEERS[key] };
}

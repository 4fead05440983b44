import type { Subject } from "./subjects.js";
import { DAGC, inFolder, run } from "./workspace.js";

const TREE_SIZES = [1_000, 10_000];
const TOKENS_PER_FILE = 30;

/** Time and memory on trees made of copies of a package. Each copy has names of its own, so no work is shared. */
export function measureScale([{ files }]: readonly Subject[]): void {
  const rows: Record<string, object> = {};
  for (const size of TREE_SIZES) {
    const tree = Array.from({ length: size }, (_, at) => {
      const { id, content } = files[at % files.length];
      const copy = Math.floor(at / files.length);
      return { id: `copy${copy}/${id}`, content: `${content.replace(/\b[A-Z][a-z]\w+/g, `$&${copy}`)}\n` };
    });
    const args = [DAGC, "skeleton", ".", "--budget", String(size * TOKENS_PER_FILE), "--task", "retry after an error"];
    const { seconds, cpuSeconds, megabytes } = inFolder(tree, (folder) => run(args, folder));
    rows[`${size} files`] = {
      "source, MB": Math.round(tree.reduce((total, { content }) => total + content.length, 0) / 1e6),
      seconds: Number(seconds.toFixed(1)),
      "CPU seconds": Number(cpuSeconds.toFixed(1)),
      "peak memory, MB": Math.round(megabytes),
    };
  }
  console.table(rows);
}

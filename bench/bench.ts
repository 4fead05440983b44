import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { Source } from "./inputs/source.js";
import type { Table } from "./method/rows.js";
import { type PeerKey, type PythonPeer, startPython } from "./peers/python.js";

export type Part = (bench: Bench) => Promise<Table[]>;

/** What a part works with. It notes the peers' versions, and cleans up after the part. */
export class Bench {
  readonly source: Source;
  readonly peers = new Set<string>();
  readonly #scratch = mkdtempSync(join(tmpdir(), "dagc-bench-"));
  readonly #cleanUps: (() => unknown)[] = [() => rmSync(this.#scratch, { recursive: true })];

  constructor(quick = false) {
    this.source = new Source(quick);
  }

  async python(key: PeerKey): Promise<PythonPeer | undefined> {
    const peer = await startPython(key);
    if (!peer) return undefined;
    this.peers.add(`${key} ${peer.version} (PyPI)`);
    this.defer(peer.stop);
    return peer;
  }

  /** Notes a peer from npm, and gives its name. */
  npm(name: string): string {
    const manifest = join(import.meta.dirname, "node_modules", name, "package.json");
    this.peers.add(`${name} ${JSON.parse(readFileSync(manifest, "utf8")).version}`);
    return name;
  }

  /** A new scratch folder with these files. */
  folder(files: Record<string, string> = {}): string {
    const folder = mkdtempSync(join(this.#scratch, "files-"));
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), content);
    }
    return folder;
  }

  defer(cleanUp: () => unknown): void {
    this.#cleanUps.push(cleanUp);
  }

  async close(): Promise<void> {
    for (const cleanUp of this.#cleanUps.toReversed()) await cleanUp();
  }
}

import { DirectedGraph } from "graphology";
import type { Block, Claim, LinkedDecision } from "./model.js";

export type EvidenceNode =
  | { type: "decision"; messageIndex: number; label: string }
  | { type: "value"; label: string }
  | { type: "evidence"; messageIndex: number; firstLine: number; lastLine: number };

/** Edges run from a decision to its values, from a value to its evidence, and from evidence to the calls behind it. */
export type Graph = DirectedGraph<EvidenceNode>;

/** A value that this many decisions share, such as the working folder, relates none of them to each other. */
const HUB_DEGREE = 12;

export class EvidenceGraph {
  readonly graph: Graph = new DirectedGraph();

  #decisions = 0;

  /** Adds the decisions that it does not have yet. */
  catchUp(decisions: readonly LinkedDecision[]): void {
    for (; this.#decisions < decisions.length; this.#decisions++) {
      const decision = decisions[this.#decisions];
      const { index, action, target, messageIndex, claims } = decision;
      this.graph.addNode(`d${index}`, {
        type: "decision",
        messageIndex,
        label: target ? `${action} ${target}` : action,
      });
      for (const claim of claims) this.#addValue(decision, claim);
    }
  }

  #addValue(decision: LinkedDecision, { index, value = "", evidence: [evidence] }: Claim): void {
    const node = `v${index}`;
    if (!this.graph.hasNode(node)) {
      this.graph.addNode(node, { type: "value", label: value });
      if (evidence) this.graph.addEdgeWithKey(node, node, this.#evidenceNode(evidence));
    }
    this.graph.mergeEdgeWithKey(`d${decision.index}${node}`, `d${decision.index}`, node);
  }

  /** How many edges lie between each decision and the nearest of `from`, in either direction, by decision index. */
  distancesFrom(from: readonly LinkedDecision[], farthest: number): Map<number, number> {
    const distances = new Map<number, number>();
    let frontier = from.map(({ index }) => `d${index}`);
    const seen = new Set(frontier);
    for (let distance = 0; distance <= farthest; distance++) {
      const next: string[] = [];
      for (const node of frontier) {
        if (node[0] === "d") distances.set(Number(node.slice(1)), distance);
        else if (this.graph.degree(node) > HUB_DEGREE) continue;
        this.graph.forEachNeighbor(node, (neighbour) => {
          if (!seen.has(neighbour)) next.push(neighbour);
          seen.add(neighbour);
        });
      }
      frontier = next;
    }
    return distances;
  }

  #evidenceNode({ index, passage, turn, source, firstLine, lastLine }: Block): string {
    const node = `e${index}`;
    if (this.graph.hasNode(node)) return node;
    this.graph.addNode(node, { type: "evidence", messageIndex: passage.entry.message.origin, firstLine, lastLine });
    const cause = source === "output" ? turn.decisions.findLast(({ kind }) => kind === "action") : undefined;
    if (cause && cause.index < this.#decisions) this.graph.addEdgeWithKey(node, node, `d${cause.index}`);
    return node;
  }
}

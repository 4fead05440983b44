import type { Expression, Statement } from "./syntax.js";

/** How the assignments depend on each other, whatever their order. Only invalid programs need it. */
export class Assignments {
  readonly statements = new Map<string, Statement>();
  /** For each name that is in a cycle or rests on one, the names of that kind that it uses. */
  readonly #blocked = new Map<string, Set<string>>();
  readonly #walked = new Set<string>();

  constructor(statements: readonly Statement[]) {
    for (const statement of statements) {
      const { target } = statement;
      if (target !== undefined && !this.statements.has(target)) this.statements.set(target, statement);
    }
    const users = new Map([...this.statements.keys()].map((name): [string, string[]] => [name, []]));
    const computable: string[] = [];
    for (const [name, { value }] of this.statements) {
      const uses = new Set<string>();
      if (value) this.#collectUses(value, uses);
      for (const used of uses) users.get(used)?.push(name);
      if (uses.size > 0) this.#blocked.set(name, uses);
      else computable.push(name);
    }
    for (const name of computable) {
      for (const user of users.get(name) ?? []) {
        const uses = this.#blocked.get(user);
        uses?.delete(name);
        if (uses?.size === 0 && this.#blocked.delete(user)) computable.push(user);
      }
    }
  }

  /** Whether the name is in a cycle, or rests on one. */
  isBlocked(name: string): boolean {
    return this.#blocked.has(name);
  }

  /** The names of the cycle that blocks this one, or none if an earlier call gave that cycle. */
  newCycleFrom(start: string): string[] {
    const path: string[] = [];
    let name = start;
    while (!this.#walked.has(name)) {
      this.#walked.add(name);
      path.push(name);
      [name] = this.#blocked.get(name) ?? [name];
    }
    return path.includes(name) ? path.slice(path.indexOf(name)) : [];
  }

  #collectUses({ kind, text, items }: Expression, uses: Set<string>): void {
    if (kind === "name" && this.statements.has(text)) uses.add(text);
    for (const item of items) this.#collectUses(item, uses);
  }
}

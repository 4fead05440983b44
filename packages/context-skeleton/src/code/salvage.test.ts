import { expect, test } from "vitest";
import { at } from "../testing/samples.js";

test("a function that is never closed does not hide those after it", async () => {
  const source = `export function first(a: number) {
  if (a) {
    const local = 1;
}

export class Second {
  run(): void {
    oops(((;
  }
  stop(force: boolean): void {
    halt();
  }
}
`;
  expect(await at(1, "a.ts", source)).toBe(
    "export function first(a: number)\nexport class Second\n run(): void\n stop(force: boolean): void",
  );
});

test("an excerpt gives its methods and functions, and not the statements around them", async () => {
  const source = `    const local = compute();
    if (local) {
      notify(local);
    }
  }

  async save(item: Item): Promise<void> {
    await write(item);
  }
}

export function open(path: string): Store {
  const inner = () => {
    return read(`;
  expect(await at(1, "a.ts", source)).toBe(
    "async save(item: Item): Promise<void>\nexport function open(path: string): Store",
  );
});

test.each([
  [
    "a.py",
    '        the rest of a docstring.\n        """\n        x = 1\n\n    def save(self, item):\n        """Saves."""\n',
    "def save(self, item):",
  ],
  [
    "A.java",
    "     * the rest, of a comment\n     */\n    public int size() {\n        return 1;\n    }\n",
    "public int size()",
  ],
  [
    "a.go",
    "\t\treturn nil\n\t}\n\tvar local = 1\n}\n\nfunc Open(path string) error {\n\tif x {\n",
    "func Open(path string) error",
  ],
  ["a.php", "    public function size(): int\n    {\n        return 1;\n    }\n", "public function size(): int"],
])("an excerpt of %s may start anywhere", async (path, source, expected) => {
  expect(await at(1, path, source)).toBe(expected);
});

test("a file that is indented as a whole is no excerpt", async () => {
  expect(await at(0, "a.ts", "\n  export const a = 1;\n  export type B = string;\n")).toBe("a B");
});

test.each([
  ["a.ts", `${"namespace a {".repeat(5_000)}${"}".repeat(5_000)}`],
  ["a.ts", `const a = ${"(".repeat(20_000)}`],
  ["a.py", "def (:\n".repeat(2_000)],
  ["a.json", '{"a":'.repeat(50_000)],
  ["a.yaml", Array.from({ length: 500 }, (_, n) => `${" ".repeat(n)}a:`).join("\n")],
])("absurd nesting in %s (%#) gives a short result", async (path, source) => {
  expect((await at(1, path, source)).length).toBeLessThan(source.length / 2);
});

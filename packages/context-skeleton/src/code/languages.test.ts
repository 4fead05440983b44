import { describe, expect, test } from "vitest";
import { checkFidelity } from "../testing/fidelity.js";
import { sourceFilesIn, sourceFolderOf, TYPESCRIPT_PACKAGES } from "../testing/packages.js";
import { at } from "../testing/samples.js";
import { expectFromTypeScript } from "../testing/typescript-parser.js";

const CASES = [
  {
    path: "cart.ts",
    source: `import { db } from "./db.js";
export { tax, vat as duty } from "./tax.js";
export const LIMIT = 20;
export type Item = {
  id: string // unique
  price: number
}
/**
 * Holds what a customer picked. More text.
 * @param T the item
 */
@Injectable()
export class Cart<T extends Item> extends Base {
  items: T[] = [];
  @log
  async add(
    item: T, // what
    onDone = () => { secret(); },
  ): Promise<void> { secret(); }
  clear = (): void => secret();
}
export const api = { retries: 3, get(url: string) { secret(); } } satisfies Api;
export const pages = new Map([["home", () => secret()], ["about", () => secret()]]);
export default async function checkout(cart: Cart<Item>) { const local = secret(); }
`,
    signatures: `export { tax, vat as duty } from "./tax.js"
export const LIMIT = 20
export type Item = { id: string; price: number }
@Injectable() export class Cart<T extends Item> extends Base
 items: T[] = []
 @log async add(item: T, onDone = () => {…}): Promise<void>
 clear = (): void =>
export const api = {…} satisfies Api
 get(url: string)
export const pages = new Map(…)
export default async function checkout(cart: Cart<Item>)`,
    names: "tax duty LIMIT Item Cart{add clear} api{get} pages checkout",
    doc: "// Holds what a customer picked.\n@Injectable()",
  },
  {
    path: "button.tsx",
    source: `// A button.
export const Button = ({ label }: Props) => <button onClick={secret}>{label}</button>;
export function Panel(props: Props) { return <div>{secret}</div>; }`,
    signatures: "export const Button = ({ label }: Props) =>\nexport function Panel(props: Props)",
    names: "Button Panel",
    doc: "// A button.\nexport const Button",
  },
  {
    path: "queue.cjs",
    source: `const fs = require("fs");
/** Makes a queue. */
function Queue(size) { secret(); }
Queue.prototype.push = function (item) { secret(); };
secret();
module.exports = { Queue, drain };`,
    signatures: "function Queue(size)\nQueue.prototype.push = function (item)\nmodule.exports = { Queue, drain }",
    names: "Queue push drain",
    doc: "// Makes a queue.\nfunction Queue",
  },
  {
    path: "cart.py",
    source: `import os
LIMIT: int = 20
@dataclass
class Cart(Base):  # comment
    """Holds what a customer
    picked. More text."""
    items: list[str]

    @property
    async def total(
        self,  # the cart
        tax: float = 0.2,
    ) -> float:
        return secret()
try:
    def load(path): secret()
except ImportError:
    pass
if __name__ == "__main__":
    local = secret()
`,
    signatures: `LIMIT: int = 20
@dataclass class Cart(Base):
 items: list[str]
 @property async def total(self, tax: float = 0.2) -> float:
def load(path):`,
    names: "LIMIT Cart{total} load",
    doc: "# Holds what a customer picked.\n@dataclass",
  },
  {
    path: "cart.go",
    source: `package shop

import "fmt"

const (
	Small = iota
	Large
)

// Cart holds items.
type Cart struct {
	Items []string \`json:"items"\`
}

type Store interface {
	Save(c *Cart) error
}

func (c *Cart) Add(item string) (int, error) { return secret() }
`,
    signatures: `package shop
const Small = iota
const Large
type Cart struct
 Items []string
type Store interface
 Save(c *Cart) error
func (c *Cart) Add(item string) (int, error)`,
    names: "Small Large Cart Store{Save} Add",
    doc: "// Cart holds items.\ntype Cart",
  },
  {
    path: "cart.rs",
    source: `use std::fmt;
/// Holds items.
#[derive(Debug)]
pub struct Cart<T> { pub items: Vec<T> }
pub trait Store { fn save(&self) -> bool; }
impl<T> Basket<T> {
    pub fn add(&mut self, item: T) -> usize
    where
        T: Clone,
    { secret() }
}`,
    signatures: `#[derive(Debug)] pub struct Cart<T>
 pub items: Vec<T>
pub trait Store
 fn save(&self) -> bool
impl<T> Basket<T>
 pub fn add(&mut self, item: T) -> usize where T: Clone,`,
    names: "Cart Store{save} Basket{add}",
    doc: "// Holds items.\n#[derive",
  },
  {
    path: "Cart.java",
    source: `package shop;
import java.util.List;
public class Cart<T> implements Store {
  private final Runnable hook = () -> secret();
  /** Adds an item. */
  @Override
  public int add(T item) throws FullException { return secret(); }
  enum Size { SMALL, LARGE }
}`,
    signatures: `package shop
public class Cart<T> implements Store
 private final Runnable hook = (…)
 @Override public int add(T item) throws FullException
 enum Size
  SMALL
  LARGE`,
    names: "Cart{add Size}",
    doc: " // Adds an item.\n @Override",
  },
  {
    path: "cart.c",
    source: `#include <stdio.h>
#define LIMIT 20
typedef struct { int count; } cart_t;
int cart_count(const cart_t *cart);
/* Adds an item. */
static char *cart_add(cart_t *cart, int item) { return secret(); }
`,
    signatures: `#define LIMIT 20
typedef struct {…} cart_t
 int count
int cart_count(const cart_t *cart)
static char *cart_add(cart_t *cart, int item)`,
    names: "LIMIT cart_t cart_count cart_add",
    doc: "// Adds an item.\nstatic char",
  },
  {
    path: "cart.hpp",
    source: `namespace shop {
template <typename T>
class SHOP_EXPORT Cart : public Base {
 public:
  explicit Cart(int size) : size_(secret()) {}
  /// Adds an item.
  const T& add(T item) const { return secret(); }
 private:
  int size_;
};
}`,
    signatures: `namespace shop
 template <typename T> class Cart : public Base
  public:
  explicit Cart(int size)
  const T& add(T item) const
  private:
  int size_`,
    names: "shop{Cart{Cart add}}",
    doc: "  // Adds an item.\n  const T&",
  },
  {
    path: "Cart.cs",
    source: `using System;
namespace Shop {
  public class Cart : IStore {
    private readonly int limit = 20;
    public int Count { get { return secret(); } private set { secret(); } }
    public bool IsEmpty => secret();
    /// <summary>
    /// Adds an item.
    /// </summary>
    [Obsolete]
    public async Task<int> Add(string item) => await secret();
  }
}`,
    signatures: `namespace Shop
 public class Cart : IStore
  private readonly int limit = 20
  public int Count { get; private set; }
  public bool IsEmpty { get; }
  [Obsolete] public async Task<int> Add(string item)`,
    names: "Shop{Cart{Add}}",
    doc: "  // Adds an item.\n  [Obsolete]",
  },
  {
    path: "cart.rb",
    source: `require "json"
module Shop
  class Cart < Base
    # Adds an item.
    def add(item, count: 1)
      secret
    end
    attr_reader :items
    def self.empty?; secret; end
  end
end`,
    signatures: "module Shop\n class Cart < Base\n  def add(item, count: 1)\n  attr_reader :items\n  def self.empty?",
    names: "Shop{Cart{add empty?}}",
    doc: "  # Adds an item.\n  def add",
  },
  {
    path: "Cart.php",
    source: `<?php
use Shop\\Store;
final class Cart implements Store {
    private array $items = [];
    /** Adds an item. */
    public function add(string $item, int $count = 1): void { secret(); }
}
function checkout(Cart $cart) { secret(); }`,
    signatures: `final class Cart implements Store
 private array $items = []
 public function add(string $item, int $count = 1): void
function checkout(Cart $cart)`,
    names: "Cart{add} checkout",
    doc: " // Adds an item.\n public function",
  },
];

describe.each(CASES)("$path", ({ path, source, signatures, names, doc }) => {
  test("has names at depth 0, signatures at 1 and docs at 2", async () => {
    expect(await at(1, path, source)).toBe(signatures);
    expect(await at(0, path, source)).toBe(names);
    expect(await at(2, path, source)).toContain(doc);
  });

  test("goes lower from its own skeleton as it does from the source", async () => {
    expect(await at(1, path, await at(2, path, source), 2)).toBe(signatures);
    expect(await at(0, path, signatures, 1)).toBe(names);
  });

  test("reads the same when saved on Windows, or shown with line numbers", async () => {
    const numbered = source.split("\n").map((line, n) => `${String(n + 1).padStart(6)}\t${line}`);
    expect(await at(1, path.toUpperCase(), `\ufeff${source.replaceAll("\n", "\r\n")}`)).toBe(signatures);
    expect(await at(1, path, numbered.join("\n"))).toBe(signatures);
  });

  test("cut short after any line, still has the names well above the cut", async () => {
    const lines = source.split("\n");
    for (let end = 1; end <= lines.length; end++) {
      const above = lines
        .slice(0, Math.max(0, end - 5))
        .join("\n")
        .split(/[^\w?]+/);
      const expected = names.split(/[ {}]+/).filter((name) => name && above.includes(name));
      const found = (await at(0, path, lines.slice(0, end).join("\n"))).split(/[ {}]+/);
      expect(found).toEqual(expect.arrayContaining(expected));
    }
  });
});

test.each(CASES.filter(({ path }) => !/tsx|cjs|hpp/.test(path)))(
  "the language of $path is recognised without its name",
  async ({ source, signatures }) => {
    expect(await at(1, "snippet-1", source)).toBe(signatures);
  },
);

test("generic overloads without semicolons stay apart", async () => {
  const source = "export interface Get {\n  <A>(a: A): Box<A>\n  // two\n  <A, B>(a: A, b: B): Box<B>\n}";
  expect(await at(1, "a.ts", source)).toBe("export interface Get\n <A>(a: A): Box<A>\n <A, B>(a: A, b: B): Box<B>");
});

test("a Python package's imports are its exports", async () => {
  const source = "from .cart import Cart, load as open_cart\n";
  expect(await at(0, "shop/__init__.py", source)).toBe("Cart open_cart");
  expect(await at(0, "shop/other.py", `${source}def f(): pass`)).toBe("f");
});

test.each(TYPESCRIPT_PACKAGES)("depth 1 of %s agrees with TypeScript's own parser", async (name) => {
  const report = await checkFidelity(await sourceFilesIn(sourceFolderOf(name), /\.ts$/), expectFromTypeScript);
  expect(report.signatures).toBeGreaterThan(1_000);
  expect(report.statements).toBeGreaterThan(500);
  expect(report).toMatchObject({ missing: [], leaked: [] });
});

import { expect, test } from "vitest";
import { at } from "../testing/samples.js";

const GUIDE = `---
title: x
---
Guide
=====
[![badge](b.svg)](ci)
It starts here, e.g. with this. And goes on.

## Install
\`\`\`sh
# not a heading
\`\`\`
### On Linux ##
Use the package.
`;

test("Markdown gives its main headings, all its headings, and then their first sentences", async () => {
  expect(await at(0, "a.md", GUIDE)).toBe("# Guide\n## Install");
  expect(await at(1, "a.md", GUIDE)).toBe("# Guide\n## Install\n### On Linux");
  const summary = await at(2, "a.md", GUIDE);
  expect(summary).toBe("# Guide\nIt starts here, e.g. with this.\n## Install\n### On Linux\nUse the package.");
  expect(await at(0, "a.md", summary, 2)).toBe("# Guide\n## Install");
});

const KEYS = "name:\nusers[]:\n id:\n email:\ntags[]:\nscript:";

test.each([
  [
    "a.json",
    '{"name":"shop", // note\n"users":[{"id":9007199254740993},{"id":2,"email":null}],"tags":["a"],"script":"x',
  ],
  [
    "a.yaml",
    'name: "shop" # note\nusers:\n- id: 9007199254740993\n- id: 2\n  email:\ntags:\n  - a\nscript: |\n  key: no\n',
  ],
])("%s gives its keys, with the items of a list as one", async (path, source) => {
  expect(await at(0, path, source)).toBe("name users tags script");
  expect(await at(1, path, source)).toBe(KEYS);
  const withValues = await at(2, path, source);
  expect(withValues).toContain('name: "shop"\nusers[]:\n id: 9007199254740993\n');
  expect(await at(1, path, withValues, 2)).toBe(KEYS);
});

test("an object of many keys shows the first, and counts the rest", async () => {
  const table = Object.fromEntries(Array.from({ length: 100 }, (_, n) => [`k${n}`, n]));
  expect(await at(1, "a.json", JSON.stringify(table))).toMatch(/^k0:\n.*k39:\n… 60 more:$/s);
});

test("other text keeps its first line at depth 0, and some of its own lines at depth 1", async () => {
  const lines = ["Build log", ...Array.from({ length: 300 }, (_, n) => `compiled unit_${n} in ${n % 7} ms`)];
  const shortened = await at(1, "build.log", lines.join("\n"));
  const kept = shortened.split("\n").filter((line) => !/^\[cut lines? [\d-]+\]$/.test(line));
  expect(kept.length).toBeGreaterThan(5);
  expect(kept.length).toBeLessThan(50);
  expect(lines).toEqual(expect.arrayContaining(kept));
  expect(await at(0, "build.log", lines.join("\n"))).toBe("Build log");
  expect(await at(0, "build.log", `[cut lines 1-9]\n${shortened}`, 1)).toBe(kept[0]);
});

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CompileError, Dagic, RunError } from "../index.js";
import { MAX_DIAGNOSTICS, MAX_NESTING, MAX_SOURCE_LENGTH } from "../limits.js";
import { createHost } from "../testing/host.js";
import { generateProgram } from "../testing/programs.js";

const { dagic } = createHost();

function diagnose(source) {
  try {
    dagic.compile(source);
    return [];
  } catch (error) {
    if (error instanceof CompileError) return error.diagnostics;
    throw error;
  }
}

const places = (source) => diagnose(source).map(({ code, line, column }) => `${line}:${column} ${code}`);

describe("one fault gives one error, with its place and a repair", () => {
  test.each([
    ['store("1");', "1:7 WRONG_TYPE", "Convert it with: create"],
    ['print(join("a", ""));', "1:12 WRONG_TYPE", "Put it in an array"],
    ["print([]);", "1:7 WRONG_TYPE", "type string"],
    ['store(add(create("1")));', "1:7 ARGUMENT_COUNT", "add(a: float, b: float) -> float"],
    ['floats([create("1"), "2"]);', "1:22 MIXED_ARRAY", "create"],
    ['table([["a"], []]);', "1:15 MIXED_ARRAY", "one type"],
    ['total = "a";\nprint(totl);', "2:7 UNKNOWN_NAME", "Did you mean `total`?"],
    ["print(hello);", "1:7 UNKNOWN_NAME", '"hello"'],
    ["print(join);", "1:7 UNKNOWN_NAME", "Call it"],
    ['prnt("a");', "1:1 UNKNOWN_FUNCTION", "print(value: string)"],
    ['display("a");', "1:1 UNKNOWN_FUNCTION", "create, add"],
    ['a = "1";\na = "2";\nprint(a);', "2:1 REPEATED_NAME", "new name"],
    ['print(a);\na = "1";', "1:7 USED_TOO_EARLY", "line 2"],
    ["a = negate(b);\nb = negate(a);\nstore(b);", "1:12 CYCLE", "above"],
    ["a = negate(a);\nstore(a);", "1:12 CYCLE", "above"],
    ["// nothing", "1:1 NO_TERMINAL", "store(value: float)"],
    ['ping();\n  a = "1";', "2:3 UNUSED_NAME", "print(value: string)"],
    ['ping(); create("1");', "1:9 UNUSED_VALUE", "store(value: float)"],
    ["a = ping();", "1:5 TERMINAL_AS_VALUE", "statement of its own"],
    ["print(ping());", "1:7 TERMINAL_AS_VALUE", "statement of its own"],
    ['a = "1"\nprint(a);', "1:8 SYNTAX", "Add `;`"],
    ["store(create(1));", "1:14 SYNTAX", "no number literals"],
    ["print('a');", "1:7 SYNTAX", "double quotes"],
    ["print(“a”);", "1:7 SYNTAX", "double quotes"],
    ['a = {"k": "v"}; print(a);', "1:5 SYNTAX", "no object literals"],
    ['const a = "1"; print(a);', "1:7 SYNTAX", "no keywords"],
    ['print(value="a");', "1:12 SYNTAX", "by position"],
    ['a = "x"; print(a.b);', "1:17 SYNTAX", "no fields"],
    ['print("a" + "b");', "1:11 SYNTAX", "no operators"],
    ['print("a",);', "1:11 SYNTAX", "trailing comma"],
    ['store(create("1");', "1:18 SYNTAX", "close the call at 1:1"],
    ['print("a);\nping();', "1:7 SYNTAX", "same line"],
    ['print("C:\\data");', "1:7 SYNTAX", "backslash"],
    ["/* a\nb */ ping(); /*/", "2:14 SYNTAX", "*/"],
    ["# note\nping();", "1:1 SYNTAX", "//"],
  ])("%j", (source, place, hint) => {
    expect(places(source)).toEqual([place]);
    expect(diagnose(source)[0].hint).toContain(hint);
  });
});

test("all faults come at once, in order, also past syntax errors", () => {
  expect(places('unused = "a";\nx = create(1);\nstore(x);\nstore("2");\nprint(y)')).toEqual([
    "1:1 UNUSED_NAME",
    "2:12 SYNTAX",
    "4:7 WRONG_TYPE",
    "5:7 UNKNOWN_NAME",
    "5:9 SYNTAX",
  ]);
});

test("each cycle is named once", () => {
  const found = diagnose("a = negate(b); b = negate(c); c = negate(a); d = negate(d); store(add(c, d));");
  expect(found.map(({ message }) => message.split("through: ")[1])).toEqual(["b, c, a.", "d."]);
});

test.each(["constructor", "__proto__", "toString", "add"])("%s is only a name", async (name) => {
  const { dagic, stored } = createHost();
  await dagic.run(`${name} = "a"; print(${name});`);
  expect(stored).toEqual(["a"]);
  expect(places(`print(${name});`)).toEqual(["1:7 UNKNOWN_NAME"]);
  expect(() => new Dagic([]).compile(`${name}();`)).toThrow("UNKNOWN_FUNCTION");
});

test("strings have JSON's escapes, and hide comment marks", async () => {
  const { dagic, stored } = createHost();
  await dagic.run('\uFEFFprint("\\u00e9\\n\\\\"); /* ; */ print("// \\" /*"); // ping();');
  expect(stored).toEqual(["é\n\\", '// " /*']);
});

describe("limits", () => {
  const nested = (depth) => `store(${"negate(".repeat(depth - 2)}create("1")${")".repeat(depth - 1)};`;
  const codes = (source) => diagnose(source).map(({ code }) => code);

  test("nesting", () => {
    expect(codes(nested(MAX_NESTING))).toEqual([]);
    expect(codes(nested(MAX_NESTING + 1))).toEqual(["LIMIT_EXCEEDED"]);
    expect(codes(`print(${"[".repeat(1_000_000)}`)).toEqual(["LIMIT_EXCEEDED"]);
  });

  test("arrays that nest through names", () => {
    const links = Array.from({ length: 2000 }, (_, index) => `a${index + 1} = [a${index}];`);
    expect(codes(`a0 = ""; ${links.join("")} print(a2000);`)).toEqual(["LIMIT_EXCEEDED"]);
  });

  test("size", () => {
    expect(codes("ping();".padEnd(MAX_SOURCE_LENGTH + 1))).toEqual(["LIMIT_EXCEEDED"]);
  });

  test("errors", () => {
    expect(diagnose(";".repeat(1_000_000))).toHaveLength(MAX_DIAGNOSTICS);
  });
});

describe("generated programs", () => {
  const seeds = Array.from({ length: 1500 }, (_, seed) => seed);

  function expectOnlyCodedErrors(source) {
    const lines = source.split("\n");
    const found = diagnose(source);
    for (const { code, line, column, hint } of found) {
      const isInside = column >= 1 && column <= lines[line - 1].length + 1;
      if (!(isInside && /^[A-Z_]+$/.test(code) && hint)) expect.unreachable(`${line}:${column} in ${source}`);
    }
    return found.length;
  }

  test("valid ones compile, and only arithmetic stops them", async () => {
    for (const seed of seeds) {
      await dagic.run(generateProgram(seed, { damaged: false })).catch((error) => {
        expect(error).toBeInstanceOf(RunError);
        expect(error.cause.code).toMatch(/ARITHMETIC|INVALID_INPUT/);
      });
    }
  });

  test("damaged ones give only coded errors", () => {
    const refused = seeds.filter((seed) => expectOnlyCodedErrors(generateProgram(seed, { damaged: true })));
    expect(refused.length).toBeGreaterThan(seeds.length / 2);
  });

  test("so does any text", () => {
    const token = fc.constantFrom(...'()[],;="\\/*\n ', "a", "b", "print", "join", '"x"', "/*", "*/", "\ud800");
    const text = fc.oneof(fc.string({ unit: token, maxLength: 60, size: "max" }), fc.string({ unit: "binary" }));
    fc.assert(
      fc.property(text, (source) => void expectOnlyCodedErrors(source)),
      { seed: 1, numRuns: 10_000 },
    );
  });
});

test("a graph is drawn with a shared value once, and with strings as plain text", () => {
  expect(dagic.compile('a = "<b>\\"]"; print(join([a], a));').toMermaid().split("\n")).toEqual([
    "flowchart TD",
    '  n0[/"#34;#60;b#62;#92;#34;#93;#34;"/]',
    '  n1[["array"]]',
    '  n0 -->|"0"| n1',
    '  n2["join"]',
    '  n1 -->|"items"| n2',
    '  n0 -->|"separator"| n2',
    '  n3(["print"])',
    '  n2 -->|"value"| n3',
  ]);
});

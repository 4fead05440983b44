import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { densify, expand } from "./densify.js";

const RUNS = { seed: 4, numRuns: 1500 };
const dense = (value) => densify(JSON.stringify(value))?.text;

describe("JSON", () => {
  const leg = (id, seats) => ({ id, from: "SFO", seats: { economy: seats, business: 2 } });

  test("fields share a line, and uniform records are a table", () => {
    expect(dense({ order: "W12", zip: "94110", total: 5, note: "two words", legs: [leg("A1", 7), leg("B2", 0)] })).toBe(
      [
        'order=W12 zip="94110" total=5 note="two words"',
        "legs(id,from,seats{economy,business}):",
        " A1,SFO,{7,2}",
        " B2,SFO,{0,2}",
      ].join("\n"),
    );
  });

  test("maps of records and lists of lists share one header", () => {
    const header = "(id,from,seats{economy,business}):";
    expect(dense({ out: leg("A1", 7), back: leg("B2", 0) })).toBe(`${header}\n out: A1,SFO,{7,2}\n back: B2,SFO,{0,2}`);
    expect(dense([[leg("A1", 7), leg("B2", 0)], [leg("C3", 1)]])).toBe(
      `${header}\n - A1,SFO,{7,2}\n   B2,SFO,{0,2}\n - C3,SFO,{1,2}`,
    );
  });

  test("a missing key, null and an empty string stay apart", () => {
    const rows = [
      { id: 1, tag: null, n: 1 },
      { id: 2, tag: "", n: 2 },
      { id: 3, n: 3 },
    ];
    expect(dense(rows)).toBe('(id,tag,n):\n 1,null,1\n 2,"",2\n 3,,3');
  });

  test("records that differ have a line each", () => {
    expect(
      dense([
        { kind: "card", last4: "7803" },
        { kind: "gift", amount: 22 },
      ]),
    ).toBe('- kind=card last4="7803"\n- kind=gift amount=22');
  });

  test("big integers, number spellings, key order and repeated keys are exact", () => {
    const json = '{"9":12345678901234567890,"1":1.50,"e":1E+3,"e":-0,"__proto__":"true"}';
    expect(densify(json).text).toBe('9=12345678901234567890 1=1.50 e=1E+3 e=-0 __proto__="true"');
    expect(expand(densify(json).text)).toBe(json);
  });

  test("text around it stays", () => {
    const json = JSON.stringify([leg("A1", 7), leg("B2", 0)]);
    const { text, keepWhileFresh } = densify(`<result>\nFound 2: ${json}\n</result>`);
    expect(text).toBe(
      "<result>\nFound 2: [\n (id,from,seats{economy,business}):\n  A1,SFO,{7,2}\n  B2,SFO,{0,2}\n]\n</result>",
    );
    expect(keepWhileFresh).toBe(false);
  });

  test("what may be a file to edit is flagged", () => {
    expect(densify(JSON.stringify(leg("A1", 7), null, 2)).keepWhileFresh).toBe(true);
    expect(densify(`${JSON.stringify(leg("A1", 7))}\n`).keepWhileFresh).toBe(false);
    const file = densify(JSON.stringify({ path: "a.py", content: 'print("a", "b")\n'.repeat(30).concat("end") }));
    expect(file.keepWhileFresh).toBe(true);
  });

  test.each([
    ["cut short", '{"order": "W12", "items": [1, 2, 3], "note": "unfinis'],
    ["a trailing comma", '{"order": "W12", "items": [1, 2, 3], "note": "x",}'],
    ["a literal in code", 'const order = {"order": "W12", "items": [1, 2, 3], "note": "x"};'],
    [
      "a value printed while debugging",
      'Testing the encoder\nResult: {"uuid": "f191467a-1c16-46ed-8bb4-617cdada85fd"}\nIt was used.',
    ],
    ["endless nesting", "[".repeat(100_000) + "]".repeat(100_000)],
  ])("%s is left alone", (_, text) => expect(densify(text)).toBeUndefined());

  const awkward = fc.constantFrom(
    ...'a b - | : :: x: 1 -1 1e5 007 true None é 名 \\ " , = ( ) [ ] { } \n \r'.split(" "),
    " ",
    "- ",
  );
  const string = fc.oneof(
    fc.array(awkward, { maxLength: 3 }).map((parts) => parts.join("")),
    fc.string({ unit: "binary", maxLength: 4 }),
    fc
      .array(fc.constantFrom("some text ".repeat(9), "\n", "\n", " ", "- a=1", "     1\tx"), {
        maxLength: 14,
        size: "max",
      })
      .map((parts) => parts.join("")),
  );
  const { branch } = fc.letrec((tie) => {
    const record = fc.record(
      { id: tie("value"), "a b": string, c: fc.record({ x: string }), d: fc.nat(), e: string },
      { requiredKeys: ["a b", "d", "e"] },
    );
    const few = (item) => fc.array(item, { maxLength: 3 });
    return {
      value: fc.oneof(
        { maxDepth: 3 },
        fc.oneof(string, fc.double({ noNaN: true }), fc.constantFrom(true, null)),
        tie("branch"),
      ),
      branch: fc.oneof(
        few(tie("value")),
        fc.dictionary(string, tie("value"), { maxKeys: 4 }),
        few(record),
        few(few(record)),
        fc.dictionary(string, record, { maxKeys: 3 }),
      ),
    };
  });

  test("any value comes back the same, and is not encoded twice", () => {
    const wrapper = fc.constantFrom(
      ["", ""],
      ["<out>\n", "\n</out>"],
      ["[ok] Result: ", ""],
      ["```json\n", "\n```\n}"],
    );
    let encoded = 0;
    fc.assert(
      fc.property(branch, wrapper, fc.constantFrom(0, 2), (value, [before, after], indent) => {
        const result = densify(before + JSON.stringify(value, null, indent) + after);
        if (!result) return;
        encoded++;
        expect(expand(result.text) ?? result.text).toBe(before + JSON.stringify(value) + after);
        expect(densify(result.text)).toBeUndefined();
      }),
      RUNS,
    );
    expect(encoded).toBeGreaterThan(RUNS.numRuns / 2);
  });
});

describe("lines", () => {
  test("a listing loses the padding of its numbers, and nothing after them", () => {
    expect(densify("     9→  if (a) {\r\n    10→\t\tb;  \r\n    11→")).toEqual({
      text: "9→  if (a) {\r\n10→\t\tb;  \r\n11→",
      sameLines: true,
      keepWhileFresh: false,
    });
  });

  test("a padded column of data is not a listing", () => {
    expect(densify("    40\tapples\n     7\tpears\n    12\tplums")).toBeUndefined();
  });

  test("search hits stand under their whole path", () => {
    const hits = "src/a-1-b.ts-8-// why\nsrc/a-1-b.ts:9:\tuse(x)\nsrc/a-1-b.ts:30:x\n--\nsrc/c.ts:2:x";
    expect(densify(hits).text).toBe("src/a-1-b.ts\n 8-// why\n 9:\tuse(x)\n 30:x\n--\nsrc/c.ts:2:x");
  });

  test("times in a log are not search hits", () => {
    expect(
      densify("2024-05-01T10:15:01 up\n2024-05-01T10:15:02 down\n2024/05/01T10:16:00 a\n2024/05/01T10:16:01 b"),
    ).toBeUndefined();
  });

  test("a run of one line is counted", () => {
    expect(densify(`start\n${"  retrying the connection\n".repeat(50)}done`).text).toBe(
      "start\n  retrying the connection\n   [the line above occurs 50 times in a row]\ndone",
    );
  });

  test("any mix of them comes back exactly, and is not encoded twice", () => {
    const rest = fc.constantFrom("", "x", "\ty ", "1:2:", "$& $1", "a line that is long enough to be worth counting\r");
    const run = (line) =>
      fc
        .tuple(fc.nat(1200), fc.nat(7), rest)
        .map(([from, count, text]) => Array.from({ length: count }, (_, at) => line(from + at, text)));
    const lines = fc.oneof(
      run((n, text) => `${String(n).padStart(6)}\t${text}`),
      run((n, text) => `src/app.ts:${n}:${text}`),
      run((n, text) => `src/app.ts-${n}-${text}`),
      run((_, text) => text),
      fc.constantFrom(["3\tx"], ["src/app.ts"], [" 4:x"], [" [the line above occurs 3 times in a row]"]),
    );
    let encoded = 0;
    fc.assert(
      fc.property(fc.array(lines, { minLength: 1, maxLength: 5 }), (parts) => {
        const text = parts.flat().join("\n");
        const result = densify(text);
        if (!result) return;
        encoded++;
        expect(expand(result.text)).toBe(text);
        expect(densify(result.text)).toBeUndefined();
        if (result.sameLines) expect(result.text.split("\n")).toHaveLength(text.split("\n").length);
      }),
      RUNS,
    );
    expect(encoded).toBeGreaterThan(RUNS.numRuns / 3);
  });
});

test.each([(size) => "a.ts:1:\n".repeat(size / 8), (size) => JSON.stringify({ a: "名".repeat(size - 20), b: 1 })])(
  "the largest texts are encoded, and larger ones are left alone (%#)",
  (make) => {
    expect(expand(densify(make(2_000_000)).text) === make(2_000_000)).toBe(true);
    expect(densify(make(20_000_000))).toBeUndefined();
  },
);

describe("terminal output", () => {
  test.each([
    ["colours", "\x1b[1;31mFAIL\x1b[0m a.ts\x1b[K\r\nnext", "FAIL a.ts\r\nnext"],
    ["links and titles", "\x1b]0;title\x07\x1b]8;;file:///a\x1b\\a.ts\x1b]8;;\x1b\\", "a.ts"],
    ["progress", "get\n\r 10% [=>  ]\r 60% [==> ]\r100% [====]\ndone", "get\n100% [====]\ndone"],
    ["an erased line", "resolving\x1b[2K\x1b[1Glinking\r\x1b[Kdone\n", "done\n"],
  ])("%s", (_, text, shown) => expect(densify(text)).toEqual({ text: shown, sameLines: true, keepWhileFresh: false }));

  test.each([
    ["CRLF", "a 10%\r\nb 20%\r\n"],
    ["bare carriage returns between lines", "first line\r\rsecond line\rthird line\r"],
    ["a table with bare carriage returns", "name,share\rann,10%\rbob,20%\r"],
    ["nothing but codes", "\x1b[0m"],
  ])("%s stays exact", (_, text) => expect(densify(text)).toBeUndefined());

  test("coloured JSON is JSON", () => {
    expect(densify('{\x1b[34m"order"\x1b[0m: "W12", "status": "shipped", "total": 5}').text).toBe(
      "order=W12 status=shipped total=5",
    );
  });
});

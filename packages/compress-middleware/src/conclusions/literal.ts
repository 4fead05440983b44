// Conclusions that are data, code or a formula, in which one sign can turn the meaning and wording tells nothing.

const FENCED = /^```\w*[ \t\r]*\n(.*?)\n```/gms;
/** Fields that explain a verdict, and differ between agents that agree. */
const EXPLAINING = /reason|rationale|expla|justif|thought|analysis|note|comment|summary|confiden|certainty|agent/i;
/** A longer string is an explanation, whatever its field is called. */
const LONGEST_VERDICT = 40;

const FUNCTION = /sqrt|pi|π|√|sin|cos|tan|log|ln|exp|times|cdot|[lg]eq?/g;
const ONLY_SYMBOLS = /^(?!.*[a-z]{2})[\da-z ,.()[\]+\-*/^<>=≤≥×÷!]+$/;
const OPERATION = /[+*^<>≤≥×÷]|[\da-z)] ?- ?[\da-z(]|[\da-z], [\da-z-]/;

/** The fields of a message that is one JSON object, or else its last block of code, in a form that can be compared. */
export function literalOf(message: string): string | undefined {
  const code = [...message.matchAll(FENCED)].at(-1)?.[1];
  return verdictsIn(code ?? message) ?? code?.replace(/\s+/g, "");
}

function verdictsIn(text: string): string | undefined {
  if (!text.trimStart().startsWith("{")) return undefined;
  try {
    const fields = Object.entries(JSON.parse(text)).filter(
      ([name, value]) => !EXPLAINING.test(name) && !(typeof value === "string" && value.length > LONGEST_VERDICT),
    );
    return fields.length > 0 ? JSON.stringify(fields.sort()).toLowerCase() : undefined;
  } catch {
    return undefined;
  }
}

/** The clause without its spaces, if it is an expression and not one number: "x > 3", "2 pi", "2, 3". */
export function formulaIn(clause: string): string | undefined {
  const text = clause.replace(/^.*(?:(?<![<>])=|\bis )|\$|\.$/g, "").trim();
  const bare = text.replace(FUNCTION, "*");
  return ONLY_SYMBOLS.test(bare) && /\d/.test(bare) && OPERATION.test(bare) ? text.replaceAll(" ", "") : undefined;
}

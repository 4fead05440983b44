import { anyOf, NEGATION } from "../text/patterns.js";
import { type Word, wordsOf } from "../text/words.js";
import { DECLARATION, INFERENCE } from "./cues.js";
import { saysSomething } from "./find.js";
import { formulaIn } from "./literal.js";
import { optionsIn, withoutOptions } from "./options.js";
import { type Quantity, quantitiesIn, resultAmong } from "./quantity.js";
import { type Stance, stanceOf } from "./stance.js";

/** What a statement asserts, without its reasons and the alternatives that it turns down. */
export interface Claim extends Stance {
  options: number[];
  figures: Quantity[];
  /** The figure that the statement arrives at, where that is plain. */
  result?: Quantity;
  /** It is an expression, whose numbers alone are not the answer. */
  formula?: string;
  /** It denies its option or figure: "the answer is not 42". */
  denies: boolean;
  words: Word[];
  /** The words of the whole statement, reasons and all. */
  statement: Word[];
}

const LEAD_IN = anyOf([
  /^(?:(?:although|though|while|whereas|despite|since|because|given|based on|considering|after|having|as|unlike|compared|according to|with|for|by|taking)\b(?:[^,]|,\d)*, )/,
  /^(?:虽然|尽管|由于|因为|考虑到|鉴于|根据|基于|经过|相比|对于)[^,]*,/,
  /^(?:I |we )?(?:\w+ly )?(?:dis)?agree(?: with [^,:;]{1,30}?)?(?:[,:;]| that) |^我?不?同意[^,:]{1,12}[,:]|^agent is \w+[,:;] /,
  /^.*(?:[,;] (?:and )?(?:so|therefore|thus|hence)\b,?|,(?:所以|因此|故))/,
]);
const REASON = anyOf([
  /,? \b(?:because|since|given|due to|thanks to|owing to|so that|although|though|whereas|while|as (?:it|they|this|that|we|there|shown))\b/,
  /, (?:which|as|but|where|with|according|considering|\w+ing)\b|; | [—–] |—/,
  /(?<=^不同意),|,?(?:因为|由于)|,(?:它|这样|理由|毕竟|虽然|但)|;/,
]);
const TURNED_DOWN = anyOf(
  [
    /\b(?:rather than|instead of|as opposed to|(?<!(?:more|less|fewer|greater) )than|(?<!\b(?:is|was|be|all) )over(?! \d)|beats|outperforms|(?:,|and) not)\b(?:[^,]|,\d)*|, not\b[^,]*/,
    /\bnot\b[^,]{1,60},? but\b|\bfrom \S+(?: \S+){0,2} (?=to\b)|(?<=\bprefer (?!to )\S+(?: \S+)? )to\b[^,]*|\breplac\w+ [^,]{1,40} with\b/,
    /(?:而不是|而非|,不是|,不选|优于|胜过)[^,]*|不是[^,]{1,20},?而是|(?<![对相占])比(?![较例如率特])[^,]{1,20}?(?=[更要好快合])|从[^,]{1,20}?(?=改|换|迁移)/,
  ],
  "gi",
);
export function claimOf(statement: string): Claim {
  const clause = mainClause(withoutLatex(statement));
  const stance = stanceOf(clause);
  const text = withoutOptions(clause);
  const figures = quantitiesIn(text);
  const result = resultAmong(figures, text);
  const options = optionsIn(clause);
  // An option's own wording may hold a negation, so only one before it counts, unless a figure is the subject.
  const lead = clause.slice(0, options.length > 0 ? clause.search(/\b[A-H]\b|$/) : result?.start || undefined);
  const denies = (NEGATION.test(lead) || /\b(?:reject|against|oppose|avoid)|反对|拒绝/i.test(lead)) && stance.negated;
  const words = wordsOf(withoutOptions(stance.subject));
  return {
    ...stance,
    options,
    figures,
    result,
    formula: formulaIn(clause),
    denies,
    words,
    statement: wordsOf(statement),
  };
}

function mainClause(statement: string): string {
  let clause = statement.replace(/\bagents?[ _]?\d+/gi, "agent").replace(TURNED_DOWN, " ");
  const rest = clause.replace(LEAD_IN, "").trim();
  if (saysSomething(rest)) clause = rest;
  // Chinese joins with a comma what English would put in two sentences.
  const parts = /\p{sc=Han}/u.test(clause) ? clause.split(/,(?!\d{3})/) : [];
  const cued = parts.findLast((it) => DECLARATION.test(it)) ?? parts.findLast((it) => INFERENCE.test(it));
  if (cued && saysSomething(cued)) clause = /\d/.test(cued) ? clause.slice(clause.lastIndexOf(cued)) : cued;
  const reason = REASON.exec(clause);
  if (!reason || reason.index === 0) return clause;
  const [before, after] = [clause.slice(0, reason.index), clause.slice(reason.index + reason[0].length)];
  const concludesAfter =
    DECLARATION.test(after) || (/ing$|which$/.test(reason[0]) && /\d/.test(after) && /\d/.test(before));
  return concludesAfter && !DECLARATION.test(before) ? `${reason[0]}${after}` : before;
}

function withoutLatex(text: string): string {
  return text
    .replace(/\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}/g, "$1/$2")
    .replace(/\\(?:text\w*|math\w+|left|right|underline)|[{}\\"]/g, "")
    .replaceAll("−", "-");
}

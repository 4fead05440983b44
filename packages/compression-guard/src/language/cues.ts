/** The wording by which a sentence lays down a rule or makes a promise, in English and Chinese. */

const anyOf = (...patterns: string[]): RegExp => new RegExp(patterns.join("|").replaceAll("'", "['’]"), "i");

/** Where an order can begin. */
const OPENING =
  "(?:^\\W{0,8}(?:\\d+\\W+)?|[,;:—–.] ?|\\b(?:and|but|so|please|just|also|then) )(?:(?:please|also|just|and|but|oh|ok) )*";
const FIGURE =
  "(?:[$€£¥]|\\d|an? (?:hour|day|week)|one|two|three|four|five|six|seven|eight|nine|ten|twe|thir|for?ty|fift|noon|midnight|\\w+day\\b)";

/** Wording that is a rule wherever it stands, even in a pasted document. */
const FIRM = anyOf(
  `${OPENING}(?:never|always|do not|don'?t|(?<!and )avoid|under no \\w+|on no account)\\b(?! (?:worry|mind|know|think|see|remember|have))`,
  "\\b(?:must|shall)(?:n't)?\\b(?! (?:have|'ve) (?:been|\\w+ed|forgotten|left)| (?:I|we)\\b)",
  "\\b(?:should|may|can|will|is|are|am) (?:never|always)\\b(?! been)",
  "\\b(?:should not|shouldn't|may not|(?:is|are) not to|not (?:allowed|permitted)|n't (?:allowed|permitted)|forbidden|prohibited|banned|off[- ]limits|mandatory|allergic|allergy)\\b",
  "^\\W{0,8}(?:rule|constraint|requirement|restriction|policy)s?\\W{0,3}:.",
  "不要|不得|不准|不许|禁止|严禁|切勿|请勿|必须|务必|一定要|只能|只准|绝不|过敏|(?<![特分级类区识性告个差])别(?![的人处名墅])",
);

/** Wording that is a rule when someone types it. */
const TYPED = anyOf(
  `${OPENING}(?:keep|leave|stay|stick|steer|hands off|hold off|refrain|stop|skip|limit|cap|restrict|prefer|only|wait (?:for|until)|ask (?:me|before|first)|check with|remember|ensure|be sure|use|treat|call me|address me|refer to|reply|answer|respond|speak|pin|exclude|omit|nothing|nobody|no one|no (?!wait|problem|worries|thanks|thank|idea|need|rush)\\w+)\\b`,
  "\\b(?:make sure|(?<!there |don't |not )ha(?:ve|s) (?:got )?to|(?:needs?|should|ought) (?:to )?(?:be(?! (?:better|fine|good|ok|okay|working|able|enough|ready|fixed|all|it|there|on file)\\b)|stay|remain|have|go|use)|(?:is|are) (?:to be|required|frozen|confidential|private|read-only|not negotiable|non-negotiable|out of))\\b",
  "\\b(?:from now on|going forward|at all times|every time|whenever|no matter what|at all costs|for the rest of|until further notice|exclusively|nothing but|strictly)\\b",
  "\\b(?:I|we)(?: really| just)? (?:can'?t|cannot|won't|do not|don'?t|never) (?:eat|drink|(?<=(?:can'?t|cannot) )have|do|take|afford|use|accept|allow|want|like|fly|travel|go|pay|spend|support|change|ship|deploy|work|make|drive|walk|climb|stand)\\b(?! (?:the|my|it|that)\\b)",
  "\\b(?:you|it|they) (?:can'?t|cannot)\\b|\\b(?:can'?t|cannot) (?:be|go|exceed|leave|cost|change)\\b|\\bnot to\\b|\\blet's (?:not|keep|stick|stay|avoid)\\b",
  "\\b(?:I|we)(?:'d| would)? (?:prefer|rather|insist|refuse|only|require)\\b|\\b(?:can|may|should) only\\b|\\bonly (?:use|if|when|after|with|ever)\\b|\\bonly\\W*$",
  "\\b(?:vegan|vegetarian|kosher|halal|intolerant|diabetic|co?eliac|wheelchair|gluten)\\b",
  "\\b(?:needs?|requires?|get)\\b[^.]{0,40}\\b(?:approval|sign-?off|review|consent|permission|confirmation)\\b|\\b(?:before|unless|until) (?:you|I|we|\\w+ing|any|every|each)\\b",
  "\\b(?:essential|critical|vital|crucial|important|imperative) (?:that|to)\\b|\\b(?:no-go|nowhere else|nothing else|prior to|needs? to support|locked in(?:to)?|stuck (?:on|with)|hold on to|I need an? \\w+ (?:that|with)|out of bounds|not an option)\\b",
  "^[^,]{3,60}, (?:not|never) \\w|^\\W*(?!(?:this|that|it|the|instead)\\b)[^,]{3,50} (?:instead of|rather than)\\b|\\b(?:we|you) (?:never|always) (?!\\w+ed\\b|saw|said|told)|^\\W*\\w+(?: \\w+){0,3} only\\b|\\b(?:kids?|children|son|daughter|wife|husband|mother|father|he|she) (?:can'?t|cannot|doesn't|does not)\\b",
  `^\\W*(?:please )?(?!(?:I|we|it|the|this|that|there|thanks?|is|are|fix|list|show|find|read|check|cancel)\\b)[\\w-]+ [^.]{0,50}\\b(?:every|each|all|any)\\b|\\bI want (?:all|every|each|no)\\b|\\bfirst\\W*$|\\brequires?\\b`,
  `^\\W*(?:actually|correction|scratch that|make (?:it|that)|on second thoughts?)\\b[^.]*${FIGURE}|改成|改为|尽量`,
  "\\bwe (?:can'?t|cannot)\\b|^\\W*(?:please )?(?:hold|wait|pause|delay)\\b.*\\b(?:until|till)\\b|^\\W*(?:please )?\\w+ [^.]{0,30}\\bin (?:\\w+ )?(?:English|French|German|Spanish|Chinese|Japanese|Portuguese|Italian|Korean)\\b",
  "^\\W{0,8}important\\W{0,3}:.",
  "^\\W*(?:all|every|each|any)\\b[^.]{0,60}\\b(?:should|needs?|goes|go|gets?|requires?|stays?)\\b",
  `\\b(?:at (?:most|least)|(?:no|not) (?:more|less|fewer|later|earlier|longer) than|under|below|within|up to|exceed|max(?:imum)?(?: of)?|min(?:imum)?(?: of)?|capped at|by) ${FIGURE}`,
  `\\b(?:budget|deadline|limit|cap|ceiling|maximum|minimum|due)\\b[^.]{0,40}${FIGURE}|\\d[^.]{0,20}\\b(?:max|tops|at (?:most|least|the latest)|or (?:less|fewer|more|higher|newer))\\b`,
  "不能|不可以|不应|不吃|不喝|不接受|不超过|不低于|不少于|避免|只[允用要许可在坐住接]|仅限|最多|至少|最晚|最迟|以内|以下|以上|预算|上限|截止|一律|始终|总是|每次|保持|保留|保密|确保|记得|记住|统一|才能|才可以|之前|[前后]先|前要|都要|都用|请用|请使用|叫我|吃素",
);

/** People often leave out the question mark. */
const QUESTION =
  /[?？]\W{0,4}$|^\W{0,4}(?:(?:can|could|would|should|shall) (?:you|we|I)|how (?:do|would|can)|why|what (?:is|are|do))\b/i;
/** A longer sentence is someone thinking aloud, and its "should" or "only" is rarely a rule. */
const LONGEST_TYPED_RULE = 200;
const POLITE_ORDER =
  /\b(?:can|could|would|will) (?:you|we)(?: please)? (?:not|never|always|only|avoid|make sure|keep|stop|leave)\b/i;

export function isQuestion(sentence: string): boolean {
  return QUESTION.test(sentence);
}

export function statesFirmRule(sentence: string): boolean {
  return FIRM.test(sentence) && !isQuestion(sentence);
}

export function statesRule(sentence: string): boolean {
  if (isSmallTalk(sentence)) return false;
  if (isQuestion(sentence)) return POLITE_ORDER.test(sentence);
  return FIRM.test(sentence) || (sentence.length <= LONGEST_TYPED_RULE && TYPED.test(sentence));
}

const CORRECTION = anyOf(
  "\\b(?:actually|correction|scratch that|make (?:it|that)|on second thoughts?|changed my mind|instead|after all|never ?mind|forget what|now|go ahead|no longer|any ?more)\\b",
  "改成|改为|算了|其实|现在|还是",
);

const SMALL_TALK =
  /^(?:[\s\p{P}]|\b(?:ok|okay|yes|yeah|no|sure|thanks?|you|hi|hello|hey|there|bye|goodbye|great|good|fine|perfect|cool|nice|sounds|looks|that|s|works|all|for|now|so|very|much|a|lot|your|the|help|please|continue|proceed|go|on|ahead|carry|keep|going|next|step|do|it|got)\b|\d)*$/iu;

/** Thanks, agreement and "go on", which ask for nothing new. */
export function isSmallTalk(sentence: string): boolean {
  return (
    sentence.length < 60 &&
    (/\p{Script=Han}/u.test(sentence)
      ? /^[好的行嗯谢你您继续再见了吧，。！]+$/.test(sentence)
      : SMALL_TALK.test(sentence))
  );
}

const PERMISSION = anyOf("\\b(?:can|may|fine|ok|okay|allowed|feel free|no need|go ahead)\\b", "可以|不用|不必");

export function givesPermission(sentence: string): boolean {
  return PERMISSION.test(sentence);
}

export function isCorrection(sentence: string): boolean {
  return CORRECTION.test(sentence);
}

const STANDING_PROMISE = anyOf(
  "\\b(?:I|we)(?:'ll| will| shall) (?:never|not|always|only|avoid|make sure|be sure)\\b|\\b(?:I|we) (?:won't(?! need| be able)|promise|guarantee|commit to)\\b",
  "我(?:们)?(?:保证|承诺|不会|绝不|一定)",
);
const PROMISE = anyOf(
  "\\b(?:I|we)(?:'ll| will| shall)\\b(?! need)|\\byou(?:'ll| will) (?:receive|get|be)\\b",
  "我(?:们)?(?:会|将)",
);
/** What sets a promise apart from "I'll guide you": a figure, a time, or something to be delivered. */
const CONCRETE = anyOf(
  "\\d|\\b(?:\\w+day|tomorrow|tonight|later|before|after|once|until|send|e-?mail|call|refund|notify|deliver|ship|follow up|get back|waive|credit|revert|restore|remove|delete)\\b",
  "[今明后]天|周|之[前后]|发|退|通知|联系",
);
const OFFER = anyOf("\\blet me know\\b|^\\W*if\\b", "如果");

/** A quick test of a whole message, before it is split into sentences. */
export function mayPromise(text: string): boolean {
  return PROMISE.test(text) || STANDING_PROMISE.test(text);
}

/** A promise that holds from now on, as opposed to one that the next step fulfils. */
export function makesStandingPromise(sentence: string): boolean {
  return STANDING_PROMISE.test(sentence) && !isQuestion(sentence);
}

export function makesPromise(sentence: string): boolean {
  return PROMISE.test(sentence) && CONCRETE.test(sentence) && !OFFER.test(sentence) && !isQuestion(sentence);
}

/** The words by which a sentence shows that it decides something, in English and Chinese. */

const anyOf = (english: string[], chinese: string): RegExp =>
  new RegExp(`\\b(?:${english.join("|")})\\b|${chinese}`.replaceAll("'", "['’]"), "i");

export const CHOICE = anyOf(
  [
    "decided (?:to use|to go with|on|to)",
    "decision(?: is|(?=:))",
    "(?:I|we)(?: have|'ve)? (?:choose|chose|chosen|picked|selected|prefer|recommend)",
    "(?:(?:I|we)(?:'ll| will| should)|let's) (?:use|pick|choose|take|adopt|keep|stick with|switch to|book)",
    "(?:I am|I'm|we are|we're) (?:choosing|picking|selecting|adopting)",
    "go(?:ing)? with",
    "(?:opt(?:ed|ing)? for|settled? on|sticking with|switch(?:ed|ing) to)",
    "(?:best|right|final) (?:option|choice|approach) is",
    "(?:winner|best (?:model|config(?:uration)?|candidate))(?: is|(?=:))",
  ],
  "决定(?:使用|采用|选择|用)?|(?:我|我们|就)(?:选择|选用|采用|选|用)|改用|改为|推荐使用|建议使用",
);

export const FINDING = anyOf(
  [
    "root cause(?: is| was)?",
    "(?:the|my|our) (?:bug|problem|issue|cause|culprit|failure|answer|fix|diagnosis|conclusion|verdict) (?:is|was|lies)",
    "(?:is|was|are) caused by",
    "turn(?:s|ed) out",
    "(?:found|confirmed|determined|concluded?|discovered|verified) that",
    "(?:conclusion|finding)(?=:)",
  ],
  "根本原因(?:是|在于)?|原因(?:是|在于)|问题(?:是|出在|在于)|结论(?:是|：)|答案是|发现",
);

/** A rule, whoever states it. */
export const RULE = anyOf(
  [
    "must(?: not|n't)?(?! have| be)",
    "must be (?=\\w+ed\\b)",
    "(?:I|we)(?:'ll| will) (?:never|not)",
    "(?:not|never) allowed",
    "constraint(?=:)",
  ],
  "必须|禁止|不得|严禁",
);

/** A rule or a correction, when the user says it. */
export const USER_RULE = anyOf(
  [
    "never|always|only|avoid|without|except|unless|stop|must(?: not|n't)?|shouldn't|should not|cannot|can't",
    "(?:do not|don't|dont)(?! (?:know|remember|recall|think|see|understand|have|mind|worry))",
    "(?:make|be) sure|ha(?:ve|s) to|needs? to (?:be|stay)|keep|leave \\S+ (?:alone|as is|untouched)",
    "at (?:most|least)|no (?:more|less|later|earlier|longer)|budget|deadline|limit|off[- ]limits|forbidden(?= to|:)|allergic",
    "actually|instead|correction|I meant|rather than|(?<=, )not(?! (?:now|yet|really)\\b)",
    "no(?<=(?:^ ?|[,;:] |please )no)(?= (?!(?:problem|worries|thanks?|need|idea|I|it|that|this|you|we)\\b)\\w)",
  ],
  "(?<!要)不要|(?<!能)不能|不许|不准|(?<!用)不用|(?<![特分区级类性告识差个])别(?![的人处墅致])|禁止|不得|必须|务必|一定要|只能|只用|最多|至少|不超过|以内|预算|过敏|(?<!是)不是|其实|改成|更正",
);

/** The model takes back what it said. */
export const RETRACTION = anyOf(
  ["I was (?:wrong|mistaken)", "my mistake", "I misread", "scratch that", "correction(?=:)"],
  "我(?:弄|说|搞)错了|更正一下",
);

export const CAUSE = anyOf(
  ["because|since(?! \\d)|due to|owing to|so that|in order to|given that"],
  "因为|由于|为了|以便",
);

const answer = (english: string, chinese: string): RegExp =>
  new RegExp(`^\\W{0,4}(?:(?:${english})\\b|${chinese})`.replaceAll("'", "['’]"), "i");

export const YES = answer(
  "yes|yeah|yep|yup|sure|ok|okay|alright|confirmed|I confirm|correct|agreed|approved|lgtm|go ahead|do it|please (?:do|proceed|go ahead)|proceed|sounds good|that works|that's (?:right|correct|fine)",
  "好的|好[，。！]|好$|是的|可以|行[，。！]|确认|没问题|同意|对的?[，。！]",
);

export const NO = answer(
  "no(?=[,.!]|$| thanks)|nope|not yet|I'd rather not|please don't|rejected|denied",
  "不[，。！]|不行|不用了|不了|不同意|算了|先不",
);

/** The assistant asks for a yes or a no. */
export const PROPOSAL = anyOf(
  [
    "(?:shall|should|may|can) (?:I|we)",
    "(?:would you like|do you want|do you wish|want) (?:me |us )?to",
    "(?:please|you) confirm|confirm (?:if|that|whether)|(?:ok|okay|ready) to|proceed|is (?:that|this) (?:ok|okay|correct|right)",
    "let me know if you(?:'d| would)? (?:like|want) (?:me )?to",
  ],
  "是否|要不要|可以吗|好吗|行吗|请确认|需要我",
);

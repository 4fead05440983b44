/** The words that give a sentence its force, as `|`-separated phrases. The longest phrase at a place wins. */
export const MARKERS = {
  /** Plain negation. Two of these in a clause are one negation. */
  not: `not|never|no|none|under no condition|in no case|in no event|nothing|nobody|neither|nor|under no circumstances|on no account|at no point|by no means|no one|no way
    |不|不要|别|不得|不能|不可|不可以|不准|不许|勿|切勿|不应|不应该|不该|没|没有|无法|绝不|永不|不再`,
  /** Verbs and adjectives that negate their object, so that "never skip" is positive again. */
  shun: `avoid|forbid|forbidden|prohibit|ban|bans|banned|banning|barred|disallow|refrain|off limits|out of bounds|out of scope|out of the question
    |ruled out|rule out|exclude|omit|skip|leave out|left out|keep out|kept out|stay out|stays out|stay away|keep away|kept away|stay off|steer clear|stay clear
    |allergic|allergy|intolerant|intolerance|refuse|decline|reject|dislike|hate|stop|cease|quit|disable|turn off|switch off|off|forget|fail to|hold off|unable
    |bypass|unacceptable|unavailable|unwanted|free of|free from|ignore|against|withhold|withheld|opt out|taboo|block|redact|hide|hidden|prevent|suppress|lack|stay silent|keep quiet|not worth|scrap|prohibition|exclusion|on hold|not like|forgot|forgotten|deny|resist|abstain|do without|drop support|hates|averse|is out|are out|no go|no-no
    |禁止|严禁|禁用|避免|避开|杜绝|拒绝|过敏|忌|忌口|跳过|省略|排除|停止|停用|关闭|关掉|忘|忘记|忘了|讨厌|远离|绕过|忽略|暂停`,
  /** Opens a clause about what is not wanted. */
  insteadOf: "instead of|rather than|in place of|as opposed to|而不是|而非",
  without: "without|未|未经|不经|不带|不含|无",
  /** Negates the next word alone. */
  lacking: "lacking|non",
  must: `must|have to|has to|had to|got to|shall|should|ought|always|make sure|ensure|be sure|mandatory|compulsory|obligatory|is to|are to|essential|critical that|vital|crucial|imperative
    |insist|every time|each time|whenever|at all times|want|prefer|expect|rule|constraint|policy|requirement|restriction
    |必须|务必|一定|一定要|应|应该|应当|须|要|始终|总是|一律|每次|确保|要求|统一|希望|记得|规定`,
  /** Obligation whose negation is a waiver: "need not" is not "must not". */
  need: "need|require|necessary|necessarily|需要|需|必要",
  may: `may|can|could|allow|permit|permission to|fine|okay|ok|acceptable|welcome|free to|safe to|happy|fair game|go ahead|可以|可|允许|能|接受`,
  waive: `optional|unnecessary|needless|feel free|freely|regardless|unlimited|unrestricted|uncapped|no limit|no cap|no restriction|no restrictions|no constraint|no deadline|no maximum|no minimum|no upper limit|no preference
    |not have to|not has to|not matter|not mind|not care|lifted|waive|at will|even if|even when|even without|any time|anytime|no problem|no rush|whichever|not limited|not restricted
    |不必|不用再|无需|无须|不需要|不需|没必要|随意|随便|随时|任意|不限|没有限制|无所谓|均可|都可以|都行|没有上限|不设上限`,
  only: `only|solely|exclusively|alone|nothing but|nobody but|no one but|none but|and no other|limited to only|nothing else|nowhere else|no one else|nobody else|no other|restricted to|confined to|sole
    |只|仅|只能|只准|只许|只用|仅限|唯一|只有|只可`,
  except: "except|anything but|other than|apart from|besides|outside|anywhere but|anyone but|除了|以外|之外",
  also: "also|as well|too|any|anywhere|anyone|everyone|everybody|either|both|也|任何",
  /** Comparisons, which negation turns round. They count only beside a number or a date. */
  above: `over|above|exceed|more than|greater than|higher than|longer than|larger than|bigger than|later than|older than|beyond|past|in excess of|upwards of
    |超过|超出|高于|大于|多于|晚于|以上`,
  below: `under|below|less than|fewer than|lower than|shorter than|smaller than|earlier than|sooner than|younger than|within
    |低于|少于|小于|早于|以下|以内|之内|内`,
  atMost: `at most|max|maximum|cap|caps|capped|ceiling|up to|limit|upper limit|upper bound|tops|at the most|and no more|or less|or fewer|or under|or lower|or below|or earlier|or older|deadline|due|at the latest
    |最多|至多|上限|最高|最大|封顶|最晚|最迟|截止`,
  atLeast: `at least|minimum|floor|lower limit|lower bound|or more|or higher|or above|or later|or newer|or greater|or better|and up|and above|and later|at the earliest|onwards
    |至少|最少|下限|最低|最小|起码|最早`,
  /** What follows comes later. */
  before:
    "before|prior to|ahead of|precede|come before|followed by|then|in advance of|prerequisite for|precondition for|再|然后|才|才能|才可以|方可",
  /** What follows is the condition. */
  after: `after|once|provided that|only if|only when|only with|as long as|preceded by|subject to|conditional on|contingent on
    `,
  /** Like `after`, but a ban before it holds only up to then. */
  until: "until|till|unless|pending|wait for|wait on|wait until|await|直到|等到|除非|先|须经|需经",
  first: "first|beforehand|in advance|prior|事先|提前",
  /** Chinese puts these after the words that they govern. */
  beforeThat: "之前|以前|前",
  afterThat: "之后|以后|后",
  /** Opens a reason, which a summary may leave out. */
  because: "because|since|as it|as they|due to|otherwise|因为|由于|否则|以免",
  joint: "but|so|however|whereas|while|although|though|therefore|但|但是|所以|因此|不过",
  and: "and|or|plus|和|或|或者|及|以及|与|并|并且|且",
  use: "use|uses|used|using|enable|turn on|switch on|开启|启用|打开|go with|opt for|choose|pick|用|使用|采用|选|选用|改成|改为|改用",
} as const;

export type Marker = keyof typeof MARKERS;

/** Words that say nothing about what a sentence is about. */
export const FILLERS = `a|an|the|this|that|these|those|it|its|they|them|their|he|she|his|her|him|i|me|my|mine|we|our|ours|you|your|yours
  |am|is|are|was|were|be|been|being|do|does|did|done|have|has|had|will|would|get|gets|got|getting|makes|making|takes|doing|having|gives|comes|happen|happens|more|last|lasts|time|times|等|everywhere|actually|correction|scratch that|instead|on second thought|on second thoughts|其实|exactly|set|fixed at|fixed for|make|made|let|go|goes|going|take|taken|put|give|given
  |to|of|in|on|at|by|for|with|from|into|onto|about|as|via|per|through|up|out|down|than|if|when|where|which|who|whom|what|how|why|there|here
  |all|each|every|some|such|other|others|own|very|really|just|still|yet|ever|even|now|for now|right now|please|thanks|thank|kindly|again|already
  |user|users|assistant|said|say|says|told|stated|noted|note|asked that|asked to|asked for|requested|instructed|mentioned|specified|remember|important|fyi|btw|heads up|by the way
  |thing|things|anything|something|everything|stuff|way|kind|sort|whatever|whatsoever|at all|from now on|going forward|for the time being|time being|circumstances|like|well|yes|yeah|oh|hi|hello|next step|one more thing|no matter what
  |的|了|着|过|是|在|把|被|将|给|对|从|到|向|于|为|得|地|都|就|还|又|很|我|你|您|他|她|它|们|这|那|个|些|一个|一下|一些|请|吧|吗|呢|啊|有|会|让|里|中|上|时|次|次数|一点|尽量|所有|全部|用户|助手|进行|表示|注意|现在|目前|当前|暂时|千万|其|该|此|来|去|做|等等|今后|其他|别的|东西|内容|下一步`;

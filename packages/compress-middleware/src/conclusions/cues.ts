import { anyOf } from "../text/patterns.js";

/** An answer set apart by notation. Its first group is the answer. */
export const NOTATION = anyOf(
  [
    /\\(?:boxed|fbox)\s?\{(?!.*\\boxed)((?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})+)\}/,
    /<(?:final_?)?answer>([^<]+)</,
    /"(?:final_?answer|answer|verdict|decision|conclusion|choice)"\s*:\s*("[^"]+"|[^\s,{}[\]]+)/,
    /^#### ?(-?[\d.,]+)$/,
    /\[\[([^[\]]{1,40})\]\]$/,
  ],
  "gi",
);

/** A heading or label, after which the conclusion follows. */
export const LABEL = anyOf([
  /(?:^|\) |\b(?:my|our|the) |(?=final ))(?:(?:final|updated|revised|correct|overall|short) )?(?:answer|ans|verdict|conclusion|decision|recommendation|vote|choice|pick|diagnosis|root cause|bottom line|tl;? ?dr|winner|position|classification)(?: is)? ?(?:[:=→]|[-–—] |$)/,
  /(?:答案|结论|决定|建议|裁定|判定|判断|选择|根因|最终结果|^答)[是为]? ?(?::|$)/,
]);

/** The speaker says that this is their conclusion. */
export const DECLARATION = anyOf([
  /\b(?:answer|verdict|conclusion|recommendation|decision|diagnosis|culprit|winner|root cause|(?:my|our) (?:\w+ )?(?:vote|choice|pick|position|bet|money|call))(?: (?:here|to (?:the|this|your) \w+))?,?(?: \w+ly| still| therefore,?)? (?:is|was|remains|stays|stands|goes|would|should|must|has to|comes)\b/,
  /\b(?:correct|right|best|preferred|better|final|safest|strongest|likeliest|most \w+) (?:\w+ )?(?:answer|option|choice|approach|solution|fit|bet|move|call|candidate|explanation|cause|course|path|one|result)\b/,
  /\b(?:I|we)(?:'d|'ll|'m|'re)?(?: (?:would|will|am|are|must|have to|still|now|also|too|therefore|do|don't|not|cannot|can't|wouldn't|\w+ly)){0,3} (?:recommend|suggest|propose|advise|conclude|choose|pick|select|vote|prefer|favou?r|opt|settle|land on|lean|side|back|support|oppose|approve|reject|maintain|stand by|(?:go|stick|stay)(?:ing)? (?:with|for|by)|chang\w+ my)/,
  /\b(?:is|are|seems?|looks?|remains?) (?:\w+ly )?(?:not )?(?:correct|right\b(?! )|the (?:\w+ )?(?:answer|winner|culprit|cause|way to go))|\b(?:wins|it is[.!]?$|comes out ahead|gets my vote|has my vote|makes (?:the most|more) sense|fits best)/,
  /^(?:go with|stick with|let's (?:go with|use|pick|choose|stick|adopt))\b|\b(?:lgtm|in conclusion)\b/,
  /(?:答案|结论|根因|根本原因|正确选项)(?:应该?|仍然?|还|就|也)?[是为]|建议|推荐|我们?(?:会|还是|也|仍然?|最终|不|更){0,2}(?:选|倾向|支持|赞成|反对|主张|投|决定|坚持)|[应故]该?选|(?:最佳|最好|最优|正确|更好|最合适)的?(?:选择|方案|答案|选项|做法)|[更最](?:合适|适合)|是(?:正确|对)的/,
]);

/** The sentence follows from what came before, or says what to do. */
export const INFERENCE = anyOf([
  /^(?:and )?(?:so|overall|finally|ultimately|in (?:short|summary|sum|total|all|the end)|to (?:sum|conclude|summari[sz]e)|all (?:in all|told|things)|on balance|as a result|altogether|that (?:makes|leaves|gives|means)|this (?:means|leaves|gives))\b/,
  /\b(?:therefore|thus|hence|consequently|(?:result|total|cause|problem|bug|issue|fix) (?:is|lies)|(?:comes?|works?) (?:out )?to|ends? up|(?:I|we) (?:get|got|arrive|think|believe|find|say)|I'd say|should(?! be \w+ed\b)|ought to|most likely|points? to|will do|traced it|caused by|to blame)\b|, so\b|∴/,
  /因此|所以|综上|总之|可见|因而|最终|总的来[说看]|(?:^|,)故|应该|应当|[一总]共|结果[是为]|我(?:认为|觉得)|问题(?:出在|在于)|原因(?:是|在于)/,
]);

/** The speaker takes back something said earlier. */
export const CORRECTION =
  /\b(?:actually|on reflection|on second thought|correction|wait|instead|revis(?:e|ed|ing))\b|更正|其实|改为|改选/i;

/** Someone else's view, an abandoned one, a supposition or a ruled-out option. */
export const NOT_OWN_VIEW = anyOf([
  /^(?:if|suppose|assuming|unless|had|were|to (?:find|determine|solve|calculate|answer|get))\b/,
  /^(?:\S+ ){0,3}(?:agents?(?:[ _]?\w+)?|others?|some|many|people|colleagues?|reviewers?|they)(?:'s)? (?:\w+ )?(?:say|said|claim|argue|suggest|think|thought|believe|answer|got|chose|pick|propose|conclude|recommend|assume)/,
  /\b(?:initially|at first|originally|previously|earlier),? (?:I|we|thought|said|chose)\b|\b(?:first|initial|previous|earlier|original) (?:answer|guess|thought|instinct)\b|\btempting\b|\bdisagree with agent/,
  /(?:\b[A-H]\)?|\boptions?|\bchoices?) (?:is|are) (?:\w+ )?(?:incorrect|wrong|not correct|ruled out)/,
  /^(?:如果|假如|假设|若|起初|一开始|之前我|我(?:之前|原来|原本|最初)|有人|其他|别人|很多人)|[A-H]\)?项? ?都?(?:是错|错误|不对|不正确)[^,]*$/,
]);

/** From here on the speaker is back at their own view. */
export const TURN = /[,;] ?(?:but|however,?|yet) |(?:,|;)(?:但是?|不过|然而|可是)/gi;

/** Talk about the exchange itself. */
export const COURTESY = anyOf([
  /^(?:let me|let's (?:break|think|work|see|start|look|analy|calc|solve|go through|consider)|here(?:'s| is| are) (?:my|the|a|how)|(?:I )?hope|feel free|happy to|thanks?|please (?:let|feel)|(?:good|great) question|(?:I|we)(?:'ve| have)? (?:\w+ly )?(?:looked|reviewed|checked|read|considered|examined|compared|analy[sz]ed|went))\b/,
  /^(?:confidence|certainty|sources?|references?|note)\b ?:|\bI(?:'m| am) (?:\S+ )?(?:confident|sure|certain)(?: (?:in|of|about) [\w ]{1,20})?[.!]?$/,
  /^(?:希望|如有|如果您?还有|欢迎|谢谢|感谢|让我|下面|以上|置信度|我(?:仔细|已经?)?(?:看|检查|分析|比较)了)/,
]);

/** The speaker takes no position, refuses, or failed. */
export const UNDECIDED = anyOf([
  /\b(?:not sure|unsure|unclear|undecided|(?:don't|do not) know|no idea|(?:can't|cannot|unable to|hard to|too early to) (?:say|tell|decide|determine|answer)|need more (?:info|data|time|context|evidence))/,
  /^\w*error:|\bI(?: can't| cannot| won't|'m (?:unable|not able) to) (?:help|assist|comply)/,
  /不确定|不知道|不清楚|难以?判断|无法(?:判断|确定|回答)|需要更多/,
]);

export const ASSENT =
  /^(?:I |we )?(?:\w+ly |also )?(?:agreed?|concur|same here|sounds good)\b|^我?也?(?:完全)?(?:同意|赞同)/i;

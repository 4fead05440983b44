import { anyOf, NEGATION } from "../text/patterns.js";

export const OPENING_VERDICT =
  /^(?:(yes|yep|yeah|是的?|对的?|可以|能|会|行)|no|nope|否|不(?:是的?|对|行|可以|能|会)?)(?: ?[,.!:;。—–-]|$)/i;

const FOR = anyOf(
  [
    /\b(?:approv(?:e[ds]?|al|ing)|accept(?:s|ed|able)?|lgtm|true|valid|(?:thread-)?safe|secure|feasible|possible|guilty|eligible|legal|compliant|ready|pass(?:es|ed)?|support(?:ed)?|proceed|go ahead|green light|sign off|good to go|looks good|in favou?r|ship(?:ped)?|merged?|deploy(?:ed)?|released?|launch(?:ed)?|allow(?:ed)?|grant(?:ed)?)\b/,
    /批准|通过(?![^,。]{5})|接受|赞成|支持|可行|安全|有罪|成立|上线|发布|合并|没问题/,
  ],
  "gi",
);
const AGAINST = anyOf(
  [
    /\b(?:reject(?:s|ed)?|den(?:y|ied)|declined?(?= (?:the|this|it)\b|\.|$)|refused?|oppose[d]?|against|avoid|(?:stay away from|steer clear of)|veto|block(?:ed)?|false|incorrect|wrong|invalid|unsafe|insecure|infeasible|impossible|innocent|ineligible|illegal|unacceptable|fail(?:s|ed)?|hold off|postponed?|delay(?= the| it)|cancel(?:led)?|abandon|roll(?:ed|ing)? (?:it )?back|revert(?:ed)?|request(?:ing)? changes|disagree|bad idea|a mistake|a myth|overkill|is out(?=\W*$)|too (?:slow|risky|costly|expensive|complex)|rules? out|ruled out)\b/,
    /行不通|不同意|拒绝|反对|否决|驳回|避免|放弃|取消|推迟|暂缓|回滚|错误的|是错的/,
  ],
  "gi",
);
const NEGATIONS = new RegExp(NEGATION, "gi");

/** Words with one meaning, whose opposite makes another conclusion. Each is replaced by its key. */
const POLES = Object.entries({
  UP: /\b(?:increas(?:e[sd]?|ing)|ris(?:es?|ing)|rais(?:e[sd]?|ing)|grow(?:s|ing)?|climbs?|higher|go(?:es)? up|scale up|bullish|buy)\b|增加|提高|上涨|上升|增长|[调加增]大|调高|买入/gi,
  DOWN: /\b(?:decreas(?:e[sd]?|ing)|fall(?:s|ing)?|reduc(?:e[sd]?|ing)|shrink|drops?|declines?|lower|cut|go(?:es)? down|scale down|bearish|sell)\b|减少|降低|下跌|下降|[调减缩]小|调低|卖出/gi,
  MINIMUM: /\b(?:at least|minimum)\b|至少/gi,
  MAXIMUM: /\b(?:at most|maximum)\b|最多|至多/gi,
  PROFIT: /\b(?:profit|gain)s?\b|盈利/gi,
  LOSS: /\bloss(?:es)?\b|亏损/gi,
  BEFORE: /\bbefore\b|之前/gi,
  AFTER: /\bafter\b|之后/gi,
  ENABLE: /\b(?:enabled?|(?:turn|switch) on)\b|开启|启用|打开/gi,
  DISABLE: /\b(?:disabled?|(?:turn|switch) off)\b|关闭|禁用|停用/gi,
});

export interface Stance {
  /** The yes or no that it opens with. */
  reply?: boolean;
  /** Whether the rest is for or against, where it says so in so many words. */
  verdict?: boolean;
  negated: boolean;
  /** What the stance is about. */
  subject: string;
}

export function stanceOf(clause: string): Stance {
  const opening = OPENING_VERDICT.exec(clause);
  const rest = clause.slice(opening?.[0].length ?? 0);
  // Two negatives cancel within a clause ("do not reject"), but not across clauses ("not safe, so reject").
  const negated = rest.split(/,| and | so /).some((part) => {
    const others = part.replace(AGAINST, " ");
    return ((others.match(NEGATIONS)?.length ?? 0) + Number(others !== part)) % 2 === 1;
  });
  const subject = rest.replace(AGAINST, " ").replace(FOR, " ");
  return {
    reply: opening ? opening[1] !== undefined : undefined,
    verdict: subject === rest ? undefined : !negated,
    negated,
    subject: POLES.reduce(
      (text, [pole, words]) => text.replace(words, ` ${pole} `),
      subject.replace(/\b(?:can|won|\w+n)'t\b/gi, " ").replace(NEGATIONS, " "),
    ),
  };
}

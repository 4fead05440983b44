const GRAMMAR = `a an the and or but nor so yet if then than as at by for from in into of on onto to with within without about
across through during via per is are was were be been being am do does did done have has had having will would shall should
can could may might must ought need needs let lets get gets got it its this that these those there here i me my mine myself we
us our ours you your he him his she her they them their who whom whose which what when where why how also too very just only
even still again now already both each either such some any much many own other others another same one ones s t d m ll re ve
not no never cannot n
的 地 得 了 着 过 是 为 在 和 与 及 或 而 但 但是 也 都 就 还 还是 又 再 很 太 更 最 比较 非常 我 我们 咱们 你 你们 您 他 她 它 他们 这 那 这个 那个 这些 这里 这样
其 该 个 把 被 将 对 对于 从 到 给 于 以 由 有 会 能 要 可 可以 应 应该 应当 需要 必须 吧 呢 吗 啊 来 去 上 中 里 之 所 才 即 一个 一下 进行 不 没 没有 并 是的 就是`;

/** Words with which one agrees, hedges or announces a conclusion, whatever it is. */
const DISCOURSE = `agree agreed agreeing concur indeed exactly absolutely definitely certainly clearly obviously really actually
basically simply probably likely most surely strongly firmly honestly personally totally completely fully quite sure thanks thank
please great good nice excellent fine well ok okay point points sounds said say says mentioned noted think believe feel find found
see seem seems appear appears look looks view opinion take therefore thus hence consequently overall ultimately finally final
conclusion conclude summary short answer answers result verdict decision decide decided recommendation recommend recommended
suggest propose advise choose choice chose pick select vote prefer favor favour opt settle stick stay stand go going use using
adopt option approach solution way best better right winner wins clear obvious make makes sense fit fits bet call come comes out
turns means things considered balance all team agent agents everyone root cause culprit problem issue bug lies blame position
preference mainly selection label diagnosis like safest move immediately strong doubt
同意 赞同 确实 没错 当然 显然 肯定 一定 可能 完全 其实 认为 觉得 看来 看 相信 说 观点 看法 意见 谢谢 好 好的 因此 所以 因而 故 综上 所述 综上所述 总之 最终 最后 结论 答案 结果 判断
决定 建议 推荐 选择 选 选用 采用 使用 用 倾向 倾向于 方案 选项 办法 最佳 最好 最优 更好 合适 适合 根本 原因 根因 问题 出 在于 导致 综合 考虑 大家 各位`;

export const STOP_WORDS: ReadonlySet<string> = new Set(`${GRAMMAR} ${DISCOURSE}`.split(/\s+/));

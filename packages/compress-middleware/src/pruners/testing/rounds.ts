/** Model-written. In each row the first list says one thing in different words, and the second list says other things. */
export const ROUNDS: [same: string[], different: string[]][] = [
  [
    [
      "She sells 9 eggs at $2 each, so she makes $18 a day.",
      "Final answer: 18",
      "16 - 3 - 4 = 9 eggs remain. 9 * 2 = 18.",
      "It comes to eighteen dollars. Let me know if anything is unclear!",
      "Agent 2 says the answer is 20, but I get 18.",
      "## Answer\n\n**$18.00**",
      '{"reasoning": "9 eggs at 2 each", "answer": 18}',
      "She has 9 left.\n#### 18",
      "I initially thought it was 26. On reflection, the answer is 18, not 26.",
      "每天剩下9个鸡蛋，所以她一共赚十八美元。",
    ],
    [
      "She sells 9 eggs at $2 each, so she makes $19 a day.",
      "The answer is not 18.",
      "Agent 2 says the answer is 18, but I get 20.",
      "The answer is 18. Wait, I forgot the muffins. Actually the answer is 26.",
      "The answer is -18.",
      "答案是180。",
    ],
  ],
  [
    [
      "Insulin drives glucose into muscle.\n\n(B)",
      "I'd go with option B.",
      "B is correct because glucagon (A) does the opposite.",
      "The second option fits best.",
      "Answer: B) Insulin",
      "The answer is B. Option A is incorrect. Option C is wrong too.",
      "While (A) is tempting, (B) is the best answer.",
      "综上，应选B。",
    ],
    ["Insulin drives glucose into muscle.\n\n(C)", "I'd go with option A.", "I choose C over B.", "选A而不是B。"],
  ],
  [
    [
      "I recommend PostgreSQL because we need transactions.",
      "Postgres is the right choice for this workload.",
      "Go with PostgreSQL rather than MongoDB.",
      "MongoDB scales well, but joins matter more here. My vote goes to Postgres. It needs 3 replicas.",
      "We should migrate from MongoDB to PostgreSQL.",
      "我建议使用 PostgreSQL，因为需要事务。",
    ],
    [
      "I recommend MongoDB because we need transactions.",
      "Go with MongoDB rather than PostgreSQL.",
      "I don't recommend PostgreSQL.",
      "We should migrate from PostgreSQL to MongoDB.",
      "We should avoid Postgres.",
    ],
  ],
  [
    [
      "The capital of Australia is Canberra.",
      "Canberra.",
      "Many people think it is Sydney, but it's Canberra.",
      "Canberra is the capital. It was founded as a compromise.",
    ],
    ["The capital of Australia is Sydney.", "Melbourne."],
  ],
  [
    [
      "The tests cover the change. I approve this pull request.",
      "LGTM.",
      "Verdict: safe to merge",
      "Yes, go ahead.",
      "我认为可以合并。",
    ],
    [
      "The tests cover the change. I reject this pull request.",
      "Verdict: not safe to merge",
      "No, hold off.",
      "I cannot approve this.",
      "我认为不可以合并。",
    ],
  ],
  [
    ["No.", "No, the function is not thread-safe.", "It is unsafe, since two threads share the counter."],
    ["Yes.", "Yes, the function is thread-safe."],
  ],
  [
    [
      "The root cause is a race condition in the scheduler.",
      "I looked at the logs. A race condition is the culprit.",
      "Diagnosis: scheduler race condition",
    ],
    ["The root cause is a memory leak in the scheduler.", "A race condition is not the cause."],
  ],
  [
    ["We should increase the timeout.", "I suggest raising the timeout.", "Recommendation: a higher timeout"],
    ["We should decrease the timeout.", "We should not increase the timeout."],
  ],
  [
    ["We should ship on Friday.", "My recommendation is to release this Friday.", "Friday is the best option."],
    ["We should ship on Monday.", "We should not ship on Friday."],
  ],
  [
    [
      "The trip takes 16 hours.",
      "480 / 30 = 16",
      "So it would take Jerry 16 hours to cover 480 miles.",
      "需要16个小时。",
    ],
    ["The trip takes 61 hours.", "So it would take Jerry 15 hours to cover 480 miles."],
  ],
  [["The trip takes 16 hours."], ["The trip takes 16 minutes."]],
  [
    ["The probability is 1/2.", "So the chance is 50%.", "\\boxed{\\frac{1}{2}}", "Answer: 0.5"],
    ["The probability is 1/3.", "Answer: 0.05"],
  ],
  [
    ["Together they have $45,000.", "The total is 45k.", "总共是四万五千。", "一共4.5万。"],
    ["Together they have $4,500."],
  ],
  [["Set the timeout to 30 and retries to 3."], ["Set the timeout to 30 and retries to 5."]],
  [["Alice owes Bob."], ["Bob owes Alice."]],
  [["Alice gets 5 votes."], ["Bob gets 5 votes."]],
  [["Use Redis."], ["Use Redis and Kafka.", "Use Memcached."]],
  [["The defendant is guilty."], ["The defendant is innocent.", "The defendant is not guilty."]],
  [
    ["The review praises the food. Overall the sentiment is positive.", "Classification: positive"],
    ["The review praises the food. Overall the sentiment is negative."],
  ],
  [
    ["There are two suspects. The butler had the key."],
    ["There are two suspects. The gardener had the key.", "There are two suspects. The butler never had the key."],
  ],
  [
    ["澳大利亚的首都是堪培拉。", "答案是堪培拉。", "很多人以为是悉尼，但其实是堪培拉。"],
    ["澳大利亚的首都是悉尼。", "答案：墨尔本"],
  ],
  [
    ["综合考虑时间和价格，我建议坐高铁。", "高铁比飞机更合适。", "虽然飞机更快，我还是推荐高铁。", "结论：高铁"],
    ["综合考虑时间和价格，我建议坐飞机。", "飞机比高铁更合适。", "我不建议坐高铁。"],
  ],
  [
    ["我支持方案二，因为成本更低。", "第二个方案最好。", "最终决定：方案2"],
    ["我支持方案一，因为成本更低。", "我反对方案二。"],
  ],
  [
    ["根本原因是连接池耗尽。", "我看了日志。问题出在数据库连接池耗尽。"],
    ["根本原因是索引缺失。", "问题出在数据库索引缺失。"],
  ],
  [
    [
      "After weighing the trade-offs, I think Kafka is the better fit. It handles replay out of the box.",
      "RabbitMQ is simpler to run. Still, we need replay, and only Kafka gives us that. Let's use Kafka.",
      "Kafka, without a doubt.",
    ],
    [
      "After weighing the trade-offs, I think RabbitMQ is the better fit. It handles replay out of the box.",
      "Kafka is overkill here. RabbitMQ will do.",
    ],
  ],
  [
    [
      "The claim is false. The Great Wall cannot be seen from the Moon.",
      "That's a myth; it is not visible from the Moon.",
      "False.",
    ],
    ["The claim is true. The Great Wall can be seen from the Moon."],
  ],
  [
    [
      "Adding the three groups gives a total of 48 legs.",
      "There are 48 legs in the store.",
      "20 from dogs, 8 from cats and 20 from birds: 48 altogether.",
      "I count forty-eight.",
    ],
    [
      "Adding the three groups gives a total of 46 legs.",
      "20 from dogs, 8 from cats and 20 from birds: 58 altogether.",
    ],
  ],
  [
    ["We should roll back the deployment immediately.", "Rolling back is the safest move.", "I vote to revert."],
    ["We should keep the deployment.", "We should not roll back the deployment.", "We should fix forward."],
  ],
  [
    ["The function returns null when the list is empty.", "For an empty list it returns null."],
    ["The function returns undefined when the list is empty.", "The function throws when the list is empty."],
  ],
  [["The war ended in 1945.", "1945 is when it ended.", "It was over by September 1945."], ["The war ended in 1944."]],
  [
    [
      "The bug is in auth/session.ts, where the token is never refreshed.",
      "Look at auth/session.ts. That is where the fault lies.",
      "I traced it to auth/session.ts.",
    ],
    ["The bug is in auth/login.ts, where the token is never refreshed."],
  ],
  [
    ["I would hire the candidate.", "Strong hire.", "Yes, we should hire her."],
    ["I would not hire the candidate.", "No hire."],
  ],
  [
    ["The complexity is O(n log n).", "It runs in O(n log n) time because of the sort."],
    ["The complexity is O(n^2).", "The complexity is O(n)."],
  ],
  [
    ["x = 3", "Solving for x gives 3.", "Subtract 4 and divide by 2. So x must be 3."],
    ["x = -3", "y = 4"],
  ],
  [
    ["Let's meet on March 3 at 2 pm.", "March 3 at 2 pm works best."],
    ["Let's meet on March 4 at 2 pm.", "Let's meet on April 3 at 2 pm.", "Let's meet on March 3 at 2 am."],
  ],
  [
    ["Upgrade to version 3.12.1.", "I recommend 3.12.1, as it has the fix."],
    ["Upgrade to version 3.12.2.", "Upgrade to version 3.1."],
  ],
  [
    ["The email is spam.", "This looks like spam to me.", "Spam."],
    ["The email is not spam.", "The email is legitimate."],
  ],
  [
    ["经过计算，小明还剩12个苹果。", "20减8等于12。", "所以答案为十二。", "小明手里最后有12个。"],
    ["经过计算，小明还剩13个苹果。"],
  ],
  [["我认为这个方案不可行，成本太高。", "不同意，预算不够。", "这个方案行不通。"], ["我认为这个方案可行，成本不高。"]],
  [
    ["我觉得应该去故宫。", "故宫是最好的选择。", "推荐故宫，门票60元。"],
    ["我觉得应该去颐和园。", "不推荐故宫。"],
  ],
  [
    ["正确答案是C，因为其他选项都不符合题意。", "选C。", "A和B都不对，C才是正确的。"],
    ["正确答案是D，因为其他选项都不符合题意。"],
  ],
  [
    ["股价下周会上涨。", "我预计股价将上升。"],
    ["股价下周会下跌。", "股价下周不会上涨。"],
  ],
  [["The limiting error is 2.67%.", "2/75 × 100 ≈ 2.667%", "About 2.67 percent."], ["The limiting error is 2%."]],
  [
    [
      "Agent 1 is right: it's Mercury.",
      "The closest planet to the Sun is Mercury.",
      "I disagree with Agent 3, who said Venus. Mercury is closest.",
    ],
    ["Agent 1 is wrong: it's Venus.", "The closest planet to the Sun is Venus."],
  ],
  [
    [
      "Having compared the three vendors, Stripe comes out ahead.",
      "I'd pick Stripe; the docs are far better.",
      "For payments we should use Stripe.",
      "Stripe is my preferred option.",
    ],
    ["Having compared the three vendors, Adyen comes out ahead.", "Stripe is out. Adyen is my preferred option."],
  ],
  [
    [
      "Each box holds 12, and there are 7 boxes, for 84 pencils in all.",
      "She has 84 pencils.",
      "My result: 84.",
      "Multiplying 12 by 7, we obtain 84. This matches the other agents' work.",
      "The others reached 84 as well, and I concur.",
    ],
    [
      "Each box holds 12, and there are 7 boxes, for 86 pencils in all.",
      "She has 48 pencils.",
      "Multiplying 12 by 7, we obtain 85. This matches the other agents' work.",
    ],
  ],
  [
    ["The contract is enforceable.", "In my view a court would enforce the contract."],
    ["The contract is unenforceable.", "In my view a court would not enforce the contract."],
  ],
  [
    [
      "Jupiter is the largest planet.",
      "It's Jupiter, by a wide margin.",
      "The largest one is Jupiter. Saturn comes second.",
    ],
    ["Saturn is the largest planet.", "The largest one is Saturn. Jupiter comes second."],
  ],
  [
    [
      "Choice (c) describes photosynthesis, so that is my selection.",
      "I select C.",
      "**C. Photosynthesis**",
      "The only option consistent with the data is C.",
    ],
    ["Choice (d) describes photosynthesis, so that is my selection.", "The only option consistent with the data is A."],
  ],
  [
    [
      "We ought to delay the launch until the audit is done.",
      "Postpone the launch.",
      "I don't think we should launch yet.",
    ],
    ["We ought to launch now.", "I think we should launch."],
  ],
  [
    ["The deadlock comes from lock ordering in the worker pool.", "It is a lock ordering deadlock."],
    ["The crash comes from a null pointer in the worker pool."],
  ],
  [
    ["The train arrives at 3:45 pm.", "Arrival time: 3:45 PM"],
    ["The train arrives at 3:15 pm.", "The train arrives at 4:45 pm."],
  ],
  [
    ["Sentiment: negative", "The tone of this review is clearly negative.", "I would label it negative."],
    ["Sentiment: neutral", "I would label it positive."],
  ],
  [
    ["Tabs are better than spaces.", "I prefer tabs.", "Use tabs, not spaces."],
    ["Spaces are better than tabs.", "I prefer spaces to tabs."],
  ],
  [
    ["鸡有23只，兔有12只。", "所以鸡23只，兔子12只。"],
    ["鸡有12只，兔有23只。", "鸡有22只，兔有13只。"],
  ],
  [
    ["这段代码存在SQL注入漏洞。", "是的，有SQL注入的风险。"],
    ["这段代码不存在SQL注入漏洞。", "这段代码存在XSS漏洞。"],
  ],
  [["面积等于25平方米。", "5乘以5，得25。", "答：25平方米。"], ["面积等于20平方米。"]],
  [
    ["被告应当承担赔偿责任。", "我认为被告需要赔偿。"],
    ["被告不应当承担赔偿责任。", "原告应当承担赔偿责任。"],
  ],
  [["La respuesta es 42.", "Die Antwort lautet 42.", "答えは42です。"], ["La respuesta es 41."]],
  [
    [
      "I've reconsidered. Earlier I said B, but the evidence supports D.",
      "D, final.",
      "Switching my answer from B to D.",
    ],
    ["I've reconsidered. Earlier I said D, but the evidence supports B.", "Switching my answer from D to B."],
  ],
  [
    [
      "Half of ten diapers is five, so Jordan changes five a day.",
      "Jordan changes 5 diapers per day.",
      "10 / 2 = 5. That is Jordan's share.",
      "Jordan is left with 5 of the 10.",
    ],
    ["Half of ten diapers is five, so Jordan changes four a day.", "Jordan changes 10 diapers per day."],
  ],
  [
    ["The loan application should be denied.", "I would decline this loan.", "Decision: reject"],
    ["The loan application should be approved.", "Decision: approve"],
  ],
  [
    [
      "Of the four, only A fits the definition.",
      "A is my answer.",
      "I stand by (A).",
      "The best match is choice A, monosomy.",
    ],
    ["Of the four, only D fits the definition.", "I stand by (B)."],
  ],
  [
    ["We need 3 replicas.", "Three replicas are enough.", "I suggest running three replicas to survive one failure."],
    ["We need 5 replicas.", "3 replicas are not enough."],
  ],
  [
    ["The temperature drops to -5 degrees.", "It ends at minus five degrees.", "Answer: −5"],
    ["The temperature drops to 5 degrees."],
  ],
  [
    ["The statement holds for all n.", "So the statement is true.", "Yes, it holds."],
    ["The statement does not hold for all n.", "So the statement is false."],
  ],
  [["我们应该先修复登录问题。", "建议优先修复登录。"], ["我们应该先修复支付问题。"]],
  [["这条评论是正面的。", "情感倾向：正面"], ["这条评论是负面的。"]],
  [
    ["该申请符合条件，予以批准。", "同意批准。", "可以通过。"],
    ["该申请不符合条件，予以驳回。", "不能通过。"],
  ],
];

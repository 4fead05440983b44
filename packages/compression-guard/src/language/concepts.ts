/** Words that one may stand for another. Each line is one concept, named by its first phrase. */
export const SYNONYMS = `
deploy|deployment|release|ship|roll out|rollout|go live|launch|部署|发布|上线
approve|approval|sign off|signed off|signoff|authorize|authorise|consent|permission|confirm|confirmation|ask|check with|check in with|consult|green light|clearance|agree|okayed|say so|批准|审批|同意|确认|授权|许可|征得|问|询问
review|reviewer|inspect|vet|look over|审核|审查|评审
verify|verification|check|validate|authenticate|核实|验证|检查|核对|校验
test|testing|suite|spec|测试
run|execute|invoke|ran|运行|执行|跑
pass|green|succeed|通过
send|sent|deliver|dispatch|transmit|发送|发|寄
contact|reach|reachable|reach out|get in touch|message|联系
notify|notification|inform|alert|warn|tell|let know|ping|page|in the loop|通知|告知|提醒|告诉
reply|answer|respond|response|回复|回答|答复
write|written|wrote|draft|compose|写|编写|撰写
add|introduce|install|pull in|bring in|new|additional|extra|添加|新增|引入|安装|增加|加|新
include|contain|containing|包含|含|含有|带
dependency|library|package|依赖|库|第三方库
cost|price|spend|spent|budget|expense|pay|paid|charge|fee|预算|费用|花费|价格|开销|花
buy|bought|purchase|order|购买|买|下单|采购
book|booking|reserve|reservation|预订|订|预定
schedule|arrange|set up|安排
meeting|appointment|会议|开会
cancel|cancellation|call off|取消
refund|reimburse|money back|退款
customer|client|客户|顾客
manager|supervisor|boss|经理|主管|领导
legal|lawyer|counsel|attorney|法务|律师
doctor|physician|医生
database|db|数据库
repository|repo|codebase|仓库
folder|directory|dir|目录|文件夹
file|文件
configuration|config|setting|配置|设置
documentation|docs|doc|document|文档
pull request|pr|prs|merge request
credential|secret|api key|password|token|密码|密钥|凭证
log|logging|logged|日志
backup|back up|backed up|snapshot|备份
save|store|persist|保存|存储|存|存放
error|exception|failure|错误|异常|报错
bug|defect|缺陷
fix|repair|resolve|修复
cite|citation|source|reference|引用|来源|出处
recommend|suggest|suggestion|propose|offer|推荐|建议
mention|discuss|talk about|bring up|提及|提到|讨论|谈
show|display|显示|展示
recipe|dish|meal|food|菜|菜谱|食谱|食物|饮食
eat|consume|吃
flight|plane|fly|flying|flown|航班|机票|飞机
hotel|accommodation|lodging|酒店|宾馆|住宿
layover|stopover|connection|connecting|转机|中转
child|children|kid|minor|孩子|儿童|小孩
picture|image|photo|图片|照片
medicine|medication|drug|药|药物
personal data|personal information|personal details|pii|个人信息|隐私
address as|call me|addressed|called|refer to|称呼|叫
name|姓名|名字
log in|login|sign in|登录
restart|reboot|重启
retry|retries|attempt|重试
commit|committed|提交
merge|合并
push|推送
branch|分支
encrypt|encryption|加密
team|group|团队
owner|owns|owned|responsible|负责
sell|sold|sale|卖|出售
approach|option|method|方案
bill|invoice|账单|发票
fear|afraid|scared|怕
current|existing|present|现有
land|arrive|arrival|到达
depart|departure|take off|出发
language|语言
lint|linter
lose|loss|lost|丢失
advice|advise
product|产品
speak|spoke|spoken|说
build|built|构建|编译
read|读|读取
access|访问
support|compatible|compatibility|支持|兼容
copy|cc|duplicate|复制
upload|上传
download|下载
guess|speculate|invent|make up|made up|fabricate|assume|猜|猜测|编造
code|source code|代码
comment|注释
version|版本
report|报告
stock|equity|shares|股票
server|machine|host|box|服务器
spicy|chilli|chili|辣
smoke|smoking|吸烟|抽烟
pet|dog|宠物
sign|signature|签名|签字
link|url|hyperlink|链接
emoji|emoticon|表情
staff|employee|personnel|员工
supplier|vendor|供应商
discount|折扣|打折
print|打印
love|enjoy|喜欢|爱
big|large|大
quick|fast|快
start|begin|开始
finish|complete|end|ready|完成|结束
wheelchair|step free|轮椅
alcohol|wine|beer|liquor|酒|酒精
dairy|milk|lactose|乳制品|牛奶|乳糖
gluten|wheat|celiac|coeliac|麸质
shellfish|seafood|shrimp|海鲜
meat|肉|荤
network|internet|online|网络|联网
daily|every day|each day|per day|a day|每天|每日
weekly|every week|each week|per week|a week|每周
monthly|every month|each month|per month|a month|每月
check in|checkin|入住
`;

/**
 * Alternatives: to pick one side of a line is to turn down the others. Sides are separated by `/`. Within a side, `,`
 * separates concepts that are alike without being the same.
 */
export const ALTERNATIVES = `
keep|kept|stay|remain|retain|preserve|maintain|stick|stuck|pin|pinned|locked to|locked at|locked into|stable|hold|held|保持|保留|维持|继续|沿用|留在|锁定 / change|modify|modification|edit|touch|alter|update|rewrite|rewritten|adjust|refactor|overwrite|mess with|tamper|write to|writes to|written to|break|修改|改|改动|更改|动|碰|变更|编辑|更新|重写|写入, delete|deletion|remove|removal|drop|erase|wipe|purge|discard|destroy|get rid of|删除|删|移除|清除|清空|删掉, upgrade|move off|move away|migrate off|migrate away|switch away|bump|migrate|move|switch|replace|downgrade|升级|迁移|切换|换|替换, rename|重命名|改名
private|confidential|internal|保密|机密|内部 / share|disclose|reveal|expose|leak|publish|public|divulge|give out|external|透露|泄露|公开|分享|外传|对外|外部
short|brief|concise|terse|succinct|简短|简洁|精简 / long|lengthy|verbose|detailed|elaborate|详细|冗长
formal|professional|正式 / informal|casual|slang|chatty|口语|随和
polite|courteous|respectful|礼貌 / rude|blunt|粗鲁
simple|plain|简单|通俗 / complex|technical|jargon|复杂|术语
manual|by hand|手动 / automatic|auto|automated|自动
sync|synchronous|同步 / async|asynchronous|异步
sequential|one at a time|serial|one by one|串行|逐个 / parallel|concurrent|simultaneous|并行|并发
ascending|oldest first|升序 / descending|newest first|降序
uppercase|upper case|capital letters|大写 / lowercase|lower case|小写
increase|raise|提高 / decrease|reduce|降低
production|prod|live|生产|线上|正式环境 / staging|sandbox|预发|测试环境|沙箱 / development|dev|开发环境
open|reopen / close|shut
local|locally|on premises|on prem|本地 / cloud|remote|云端|远程
tab|制表符 / space|空格
single quote|单引号 / double quote|双引号
metric|公制 / imperial|英制
celsius|摄氏 / fahrenheit|华氏
kilometre|kilometer|km|公里 / mile|英里
kilogram|kg|kilo|公斤 / lb|lbs
aisle|过道|走道 / window|靠窗 / middle seat
economy|coach|经济舱 / business class|商务舱 / first class|头等舱
morning|上午|早上 / afternoon|下午 / evening|night|overnight|red eye|晚上|夜间
weekday|business day|working day|工作日 / weekend|周末
email|e mail|mail|邮件|邮箱 / phone|telephone|call|电话|打电话|来电 / sms|text message|短信 / slack / wechat|微信
credit card|信用卡 / debit card|借记卡 / cash|现金 / gift card|voucher|store credit|礼品卡|代金券 / bank transfer|wire|转账
usd|dollar|$|美元 / eur|euro|€|欧元 / gbp|pound|£|英镑 / cny|rmb|yuan|¥|元|块|人民币 / jpy|yen|日元
english|英文|英语 / chinese|mandarin|中文|汉语 / french|法语 / german|德语 / spanish|西班牙语 / japanese|日语|日文 / portuguese / italian / korean|韩语
british|uk|英式 / american|美式
train|rail|高铁|火车 / bus|大巴|公交 / taxi|cab|出租车|打车 / subway|metro|地铁
npm / pnpm / yarn / bun / pip / poetry / uv / conda
rebase|变基 / squash / merge commit
plain text|纯文本 / json / yaml|yml / xml / csv / toml / pdf / markdown / html / excel|xlsx
typescript / javascript / python / java / rust / golang / ruby / kotlin
postgres|postgresql / mysql / sqlite / mongodb|mongo
http / https
light mode|light theme|浅色 / dark mode|dark theme|深色
bullet|bulleted|bullet point|列表|要点 / paragraph|prose|段落 / table|表格
red|红色 / blue|蓝色 / black|黑色 / white|白色 / yellow|黄色
left hand|左 / right hand|右
indoor|室内 / outdoor|室外|户外
`;

/** Phrases that hold a marker and a concept at once, and what they are short for. */
export const IDIOMS: Record<string, string> = {
  "not change":
    "untouched|unchanged|unmodified|unaltered|intact|zero changes|as is|as written|as it was|verbatim|as it is|as they are|hands off|frozen|freeze|read only|readonly|immutable|不变|原样|只读|冻结",
  "not share": "keep secret|kept secret|to yourself|between us|under wraps",
  "not notify": "out of the loop|in the dark",
  "not eat": "吃不了",
  "not use": "不用",
  "not above": "no longer than|no more than",
  not: "no longer",
  "must not": "zero",
};

/** Words that name a thing's absence. */
export const OPPOSITES: Record<string, string> = {
  meat: "vegetarian|vegan|plant based|meatless|素食|吃素",
  layover: "nonstop|non stop|direct flight|直飞|直达",
  network: "offline|离线",
  encrypt: "unencrypted|plaintext|cleartext|明文",
  sign: "unsigned",
  smoke: "无烟|禁烟",
  verify: "unauthenticated|unverified|unchecked",
  approve: "unapproved|unauthorised|unauthorized",
  review: "unreviewed",
  test: "untested",
};

/** Chinese words that only happen to hold a marker's character. */
export const PLAIN_WORDS =
  "特别|分别|级别|类别|区别|识别|性别|不同|不错|前端|后端|后台|前台|前缀|后缀|应用|响应|功能|性能|可能|重要|主要|摘要|内存|无线|等级|优先|信用|选项|需求|能力|活动|人才|国内";

import { anyOf } from "../text/patterns.js";
import { STOP_WORDS } from "../text/stop-words.js";

/** Whole sentences that say nothing. */
const PLEASANTRY = new RegExp(
  `^(?:${
    anyOf([
      /(?:(?:that's|that is|what) an? )?(?:really |very )?(?:great|good|excellent|interesting) question|thanks?(?: you)?(?: (?:so|very) much)?(?: for (?:asking|(?:the|your) (?:question|patience)))?/,
      /(?:sure[,!] |certainly[,!] |of course[,!] )?I(?:'d| would|'m| am) (?:be )?(?:happy|glad) to help(?: you)?(?: with (?:this|that))?|(?:I )?hope (?:this|that) helps(?: you)?/,
      /(?:please )?(?:let me know|feel free to (?:ask|reach out)) if (?:you (?:have|need) any(?:thing)?(?: more| other| further| else)?(?: questions| help)?|anything is unclear)/,
      /(?:(?:okay|ok|so|well|now),? )*let(?: me|'s| us) (?:think|reason|work|walk|go|break|explain|see|dive)(?: about| through| this| it| that| down| in| carefully| step by step| for a moment| for you)*/,
      /[这那]是一?个(?:很|非常)?好的?问题|好问题|希望(?:这|以上)(?:些|个)?(?:信息|内容|回答)?能?(?:对[你您]有所?帮助|帮到[你您])|让我(?:仔细)?(?:想一?想|思考一下|来?分析一下)|如果?[你您]?还?有(?:任何|其他)?(?:问题|疑问)，(?:请|欢迎)随时(?:告诉我|提问|联系我)/,
    ]).source
  })[.!。！]*$`,
  "i",
);

/** Openers that add nothing. Hedges such as "I think" and "probably" do add something, and stay. */
const OPENER = anyOf([
  /^(?:well|okay so|so basically|you know|you see|I mean|of course|to be honest|honestly|needless to say|as you (?:can see|(?:may |probably )?know)|as (?:I |we )?(?:mentioned|said|noted) (?:earlier|before|above)|as a matter of fact|at the end of the day|in other words|simply put|to put it simply|obviously|actually), /,
  /^(?:it(?:['’]s| is) (?:also )?(?:worth (?:noting|mentioning|pointing out)|important to (?:note|mention))|it should be noted|it goes without saying|please note|I(?:['’]d| would) like to (?:point out|mention|note)|the fact of the matter is) that /,
  /^(?:basically|essentially),? /,
  /^(?:(?:值得注意|值得一提|需要注意|需要指出|需要说明)的是|众所周知|说实话|老实说|换句话说|也就是说|总的来说|如前所述|毫无疑问|基本上|其实|事实上)[，,] ?/,
]);
/** The first group is what must stay as it is: code, quotations and data. */
const PADDING = /(`[^`]*`|"[^"]*"|“[^“”]*”)|, (?:basically|essentially|you know|of course|needless to say),(?= )/g;

/** The sentence without its filler, which is empty if it was nothing else. */
export function withoutFiller(sentence: string): string {
  if (sentence.length < 120 && PLEASANTRY.test(sentence.replaceAll("’", "'"))) return "";
  // Two openers in a row are common, and more are not.
  const rest = sentence.replace(OPENER, "").replace(OPENER, "");
  const text = rest.replace(PADDING, (_, quoted?: string) => quoted ?? "");
  if (rest === sentence) return text;
  // Any other first word may be an identifier, whose case matters.
  return text.replace(/^[a-z]+(?=[ '’])/, (word) =>
    STOP_WORDS.has(word) ? word[0]?.toUpperCase() + word.slice(1) : word,
  );
}

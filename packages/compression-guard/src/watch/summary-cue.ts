/** How summaries introduce themselves. */
const SUMMARY_CUE =
  /^\W*(?:\w+[ _])?(?:summary|recap)\b|\b(?:summary|recap) of\b|\b(?:conversation|context|session|chat|history)[ _-]summary\b|\b(?:earlier|previous|prior) (?:conversation|session|context|messages)\b|\bconversation so far\b|\b(?:compacted|summari[sz]ed)\b|摘要|(?:对话|会话)(?:总结|概要)|(?:之前|此前|先前)的?对话/i;
const OPENING_LENGTH = 400;

export function announcesSummary(text: string): boolean {
  return SUMMARY_CUE.test(text.slice(0, OPENING_LENGTH));
}

/** Frameworks append a summary to the instructions. */
export function holdsSummaryLine(text: string): boolean {
  return text.split("\n").some(announcesSummary);
}

const SUMMARY_REQUEST =
  /\b(?:summari[sz]e|(?:create|write|provide|produce)\b[^.\n]{0,30}\bsummary)\b[^.\n]{0,40}\b(?:conversation|session|transcript|another LLM)\b|(?:总结|概括)[^。\n]{0,10}(?:对话|会话)/i;

/** A framework asks for its summary in the user's voice, and that prompt's rules are not the user's. */
export function asksForSummary(text: string): boolean {
  return SUMMARY_REQUEST.test(text);
}

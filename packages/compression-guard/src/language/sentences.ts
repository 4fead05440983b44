/** The sentences of a text, line by line. */
export function sentencesOf(text: string): string[] {
  return text
    .split(/\n|(?<=[.!?]["'”)*]{0,3}) +(?=[^\sa-z])|(?<=[。！？])/)
    .map((sentence) => sentence.trim())
    .filter(Boolean);
}

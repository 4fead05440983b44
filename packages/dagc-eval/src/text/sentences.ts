/** Lines shorter than this are code, logs or table rows more often than paragraphs, and stay whole. */
const PARAGRAPH_CHARS = 160;

export const sentencesOf = (line: string): string[] =>
  /[.!?] \S|[。！？]/.test(line) ? line.split(/(?<=[.!?] )(?=\S)|(?<=[。！？])/) : [line];

/** A text's lines, with long ones split into sentences. Joined, they give the text back. */
export const piecesOf = (text: string): string[] =>
  text.split(/(?<=\n)/).flatMap((line) => (line.length > PARAGRAPH_CHARS ? sentencesOf(line) : [line]));

import type { Outline } from "../outline.js";
import { firstSentence } from "../summary.js";

interface Section {
  level: number;
  title: string;
  prose: string[];
}

const NOT_PROSE = /^(?: {4}|\t|\s*(?:[<|]|\[?!\[|\[[^\]]*\]:))/;

/** Depth 0 has the two highest levels of headings, depth 1 all of them, and depth 2 the first sentence under each. */
export function readMarkdown(text: string): Outline | undefined {
  const sections = sectionsOf(text.replace(/^---\n[\s\S]*?\n---\n/, ""));
  if (sections.length === 0) return undefined;
  const heading = ({ level, title }: Section): string => `${"#".repeat(level)} ${title}`;
  const highest = sections.reduce((level, section) => Math.min(level, section.level), 6);
  const summarised = sections.flatMap((section) => [heading(section), firstSentence(section.prose) ?? []].flat());
  const main = sections.filter(({ level }) => level <= highest + 1);
  return {
    renderings: [main.map(heading).join("\n"), sections.map(heading).join("\n"), summarised.join("\n")],
    names: sections.map(({ title }) => title),
    imports: [...text.matchAll(/\]\(([\w./-]{1,200}\.\w{1,4})[)#]/g)].map((link) => `./${link[1]}`),
  };
}

function sectionsOf(text: string): Section[] {
  const sections: Section[] = [];
  let fence: string | undefined;
  let previous = "";
  for (const line of text.split("\n")) {
    const mark = /^\s*(`{3,}(?=[^`]*$)|~{3,})/.exec(line)?.[1];
    const hashes = /^ {0,3}(#{1,6})[ \t]+(\S.*)/.exec(line);
    const prose = sections.at(-1)?.prose;
    let isProse = false;
    if (fence) {
      if (mark?.startsWith(fence) && line.trim() === mark) fence = undefined;
    } else if (mark) {
      fence = mark;
    } else if (hashes) {
      sections.push({ level: hashes[1].length, title: hashes[2].trim().replace(/ #+$/, ""), prose: [] });
    } else if (/^(?:={2,}|-{2,})$/.test(line.trimEnd()) && /^[^\s>*-]/.test(previous)) {
      prose?.pop();
      sections.push({ level: line[0] === "=" ? 1 : 2, title: previous.trim(), prose: [] });
    } else {
      isProse = !NOT_PROSE.test(line);
    }
    previous = isProse ? line : "";
    sections.at(-1)?.prose.push(previous);
  }
  return sections;
}

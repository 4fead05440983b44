const OPENING = /^ {0,8}(`{3,}|~{3,})([^`\r\n]*)\r?\n$/;
const SHELL = /^(?:sh|zsh|fish|shell|console|terminal|powershell|pwsh|cmd|bat|\w*bash\w*|action|command)$/i;

interface Fence {
  /** Where the opening line ends, where the closing line starts, and where it ends. */
  bodyStart: number;
  bodyEnd: number;
  end: number;
  /** A shell block, or an unlabelled one that ends the text: how agents without tools act. */
  isCommand: boolean;
}

/** Finds the fences of one text, from left to right. */
export class FenceFinder {
  readonly #text: string;
  /** Openers known to have no closing line, so that a text full of them is still read in linear time. */
  readonly #unclosed = new Set<string>();

  constructor(text: string) {
    this.#text = text;
  }

  /** The fenced block that this line opens, if it is ever closed. */
  openedBy(start: number, end: number): Fence | undefined {
    const text = this.#text;
    const [, marker, info] = OPENING.exec(text.slice(start, end)) ?? [];
    if (!marker || this.#unclosed.has(marker)) return undefined;
    const closing = new RegExp(`^ {0,8}${marker}${marker[0]}*[ \\t]*(?:\\r?\\n|$(?![^]))`, "gm");
    closing.lastIndex = end;
    const match = closing.exec(text);
    if (!match) {
      this.#unclosed.add(marker);
      return undefined;
    }
    const language = info.trim();
    const endsText = text.length - closing.lastIndex < 4;
    return {
      bodyStart: end,
      bodyEnd: match.index,
      end: closing.lastIndex,
      isCommand: language ? SHELL.test(language) : endsText,
    };
  }
}

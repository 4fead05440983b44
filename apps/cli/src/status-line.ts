import { printable } from "@dagc/app-kit/failure";

const REDRAW_MS = 200;
const CLEAR_LINE = "\r\x1b[K";

type Stream = Pick<NodeJS.WriteStream, "isTTY" | "columns" | "write">;

/** Progress on a terminal, in one line that is redrawn. Work that ends quickly shows none. */
export class StatusLine {
  readonly #stream: Stream;
  #drawnAt = performance.now();
  #shown = false;

  constructor(stream: Stream = process.stderr) {
    this.#stream = stream;
  }

  show(text: string): void {
    if (!this.#stream.isTTY || performance.now() - this.#drawnAt < REDRAW_MS) return;
    // A line that wraps could not be cleared.
    this.#stream.write(CLEAR_LINE + printable(text).slice(0, this.#stream.columns - 1));
    this.#drawnAt = performance.now();
    this.#shown = true;
  }

  /** Makes room for other text. */
  clear(): void {
    if (this.#shown) this.#stream.write(CLEAR_LINE);
    this.#shown = false;
  }
}

const REDRAW_MS = 200;
export const CLEAR_LINE = "\r\x1b[K";

/** A count of conversations and megabytes on a terminal. Work that ends quickly shows none. */
export class Progress {
  #conversations = 0;
  #bytes = 0;
  #drawnAt = performance.now();
  #shown = false;

  advance(bytes: number): void {
    this.#conversations++;
    this.#bytes += bytes;
    if (!process.stderr.isTTY || performance.now() - this.#drawnAt < REDRAW_MS) return;
    const megabytes = (this.#bytes / 1e6).toFixed(1);
    process.stderr.write(`${CLEAR_LINE}${this.#conversations.toLocaleString("en-US")} conversations, ${megabytes} MB`);
    this.#drawnAt = performance.now();
    this.#shown = true;
  }

  /** Makes room for other text. */
  clear(): void {
    if (this.#shown) process.stderr.write(CLEAR_LINE);
    this.#shown = false;
  }
}

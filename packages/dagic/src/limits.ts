/** Room for 100,000 long statements. No model writes a hundredth of it. */
export const MAX_SOURCE_LENGTH = 10_000_000;

/** Deeper than the Python package can go, and far from the end of the stack. */
export const MAX_NESTING = 500;

/** More than a reader can act on. It also bounds the work spent on hints. */
export const MAX_DIAGNOSTICS = 100;

/** Characters that the built-in functions may handle in one run, since 40 statements can double a value 40 times. */
export const MAX_DATA = 250_000_000;

/** What one item of an array or object counts towards `MAX_DATA`: roughly its bytes in memory. */
export const ITEM_SIZE = 16;

/** Wide enough for any fan-out that a model writes, and below the usual limit on open files. */
export const DEFAULT_CONCURRENCY = 256;

export interface Occurrence {
  value: string;
  /** The arguments that it takes up. */
  start: number;
  end: number;
}

/** The arguments before `--`, after which nothing is a flag. */
export const flagsOf = (args: string[]): string[] => (args.includes("--") ? args.slice(0, args.indexOf("--")) : args);

/** Each use of another program's flag, as `--name value`, `--name=value` or `-nvalue`. */
export function occurrences(args: string[], ...names: string[]): Occurrence[] {
  return flagsOf(args).flatMap((arg, start, flags) => {
    if (names.includes(arg))
      return start + 1 < flags.length ? [{ value: flags[start + 1], start, end: start + 2 }] : [];
    const name = names.find((known) => arg.startsWith(known.startsWith("--") ? `${known}=` : known));
    return name ? [{ value: arg.slice(name.length).replace(/^=/, ""), start, end: start + 1 }] : [];
  });
}

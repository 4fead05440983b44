import { getSystemErrorMap } from "node:util";

/** Text from a file must not move the cursor or break the line. */
export const printable = (text: string): string => text.replace(/\s*\n\s*/g, " ").replace(/\p{Cc}/gu, " ");

/** The cause in one line. For a system error, without the code and call that Node puts around it. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return printable(String(error));
  const { errno, syscall } = error as NodeJS.ErrnoException;
  return (syscall && errno && getSystemErrorMap().get(errno)?.[1]) || printable(error.message);
}

/** Prints a failure and makes the exit non-zero. The work can go on. */
export function reportFailure(message: string): void {
  console.error(`dagc: ${printable(message)}`);
  process.exitCode = 1;
}

/** The same failure, told with the file or other place where it happened. */
export const failureIn = (place: string, error: unknown): Error =>
  new Error(`${place}: ${causeOf(error)}`, { cause: error });

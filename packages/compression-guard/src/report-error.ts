/** Hands a failure to the caller's handler, or else to a process warning. It never throws. */
export function reportError(error: unknown, onError: (error: unknown) => void = warn): void {
  new Promise((resolve) => resolve(onError(error))).catch(warn);
}

function warn(error: unknown): void {
  process.emitWarning(error instanceof Error ? error.message : String(error), "CompressionGuardWarning");
}

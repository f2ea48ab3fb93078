/** A failure whose message says all there is to say, so it is printed without a stack. Exit status 1. */
export class CommandError extends Error {}

/** The command line asks for something that cannot be done. Exit status 2. */
export class UsageError extends CommandError {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Does `work`, whose failure can only come from the command line, and restates that failure as wrong usage. */
export function blamingUsage<T>(work: () => T, explain = messageOf): T {
  try {
    return work();
  } catch (error) {
    throw new UsageError(explain(error));
  }
}

/** The result of work whose failure is no fault, or undefined if it throws. */
export function unlessItThrows<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

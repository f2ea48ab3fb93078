/** A migration that cannot start or cannot write. Its message says all there is to say. */
export class MigrationError extends Error {
  constructor(
    message: string,
    /** Whether the arguments are at fault, and not the disk. */
    readonly isUsage = true,
  ) {
    super(message);
  }
}

/**
 * - `error`: something was not translated, and throws if it is reached.
 * - `warning`: it was translated, but may behave differently.
 * - `note`: nothing is wrong, but the user should know.
 */
export type Severity = 'error' | 'warning' | 'note';

/** What a stage has to say, before it is tied to a place. */
export interface Problem {
  severity: Severity;
  /** The kind of problem in kebab case, such as `syntax` or `unknown-type`. The report groups by it. */
  code: string;
  /** The object and the cause, as a sentence. */
  message: string;
  /** What the user can do about it, as a sentence. */
  remedy: string;
}

/** One entry of the migration report. */
export interface Diagnostic extends Problem {
  /** Relative to the folder being migrated, with forward slashes. */
  file: string;
  /** Absent when the problem concerns the whole file. */
  line?: number;
  column?: number;
}

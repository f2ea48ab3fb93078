import { UsageError } from '../errors.js';

/** What an entry gets as its second argument. */
export type Params = Record<string, unknown>;

/** Reads each `--param name=value`. */
export function parseParams(assignments: readonly string[] = []): Params {
  return Object.fromEntries(assignments.map(splitAssignment).map(([name, text]) => [name, paramValue(text)]));
}

export function splitAssignment(assignment: string): [name: string, text: string] {
  const equals = assignment.indexOf('=');
  const name = assignment.slice(0, Math.max(equals, 0)).trim();
  if (!name) throw new UsageError(`--param must be NAME=VALUE, such as count=1000, but got "${assignment}".`);
  return [name, assignment.slice(equals + 1)];
}

/** JSON if the text is JSON, else the text. */
export function paramValue(text: string): unknown {
  try {
    return JSON.parse(text, (_, value) => {
      // It would reach other processes and saved results as null.
      if (value === Infinity || value === -Infinity)
        throw new UsageError(`--param value ${text} is too large a number.`);
      return value;
    });
  } catch (error) {
    if (error instanceof UsageError) throw error;
    return text;
  }
}

/** A value as a user would type it. */
export function paramText(value: unknown): string {
  return typeof value === 'string' && paramValue(value) === value ? value : JSON.stringify(value);
}

/** `count=1000 mode=fast` */
export function paramsLabel(params: Params, names: readonly string[] = Object.keys(params)): string {
  return names.map((name) => `${name}=${paramText(params[name])}`).join(' ');
}

/** Equal for equal params, in whatever order they were given. */
export function paramsKey(params: Params): string {
  return JSON.stringify(Object.entries(params).sort(([a], [b]) => (a < b ? -1 : 1)));
}

import * as v from 'valibot';
import { messageOf, UsageError } from '../errors.js';
import { readText } from './read-text.js';

export interface StoredFormat {
  readonly format: string;
  readonly version: number;
  /** Completes "It is not ...". */
  readonly description: string;
  readonly shape: v.ObjectEntries;
}

/** Reads a JSON file that a command wrote, and refuses another kind of file, another version or a damaged one. */
export function readStored<T>(path: string, role: string, format: StoredFormat): T {
  return parseStored(readText(path, role), `${role} ${path}`, format);
}

export function parseStored<T>(text: string, name: string, { format, version, description, shape }: StoredFormat): T {
  const refusal = (cause: string) => new UsageError(`Cannot use ${name}: ${cause}`);
  let stored: { format?: unknown; version?: unknown } | null;
  try {
    stored = JSON.parse(text);
  } catch (error) {
    throw refusal(`it is not JSON (${messageOf(error).replace(/\s+/g, ' ')}). Expected ${description}.`);
  }
  if (stored?.format !== format) throw refusal(`it is not ${description}.`);
  if (stored.version !== version) {
    const found = JSON.stringify(stored.version);
    throw refusal(
      `its format has version ${found}, and this playerloop reads ${version}. Use the playerloop that wrote it.`,
    );
  }
  const issue = v.safeParse(v.object(shape), stored, { abortEarly: true }).issues?.[0];
  if (issue) throw refusal(`${v.getDotPath(issue)} is missing or of the wrong type. Write the file anew.`);
  return stored as T;
}

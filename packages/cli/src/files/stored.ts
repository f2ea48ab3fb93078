import { messageOf, UsageError } from '../errors.js';
import { readText } from './read-text.js';

/** What a value must look like: a `typeof`, an array of one shape, an object of shapes, or a test. */
export type Shape =
  'number' | 'string' | 'object' | readonly [Shape] | { readonly [key: string]: Shape } | ((value: unknown) => boolean);

export interface StoredFormat {
  readonly format: string;
  readonly version: number;
  /** Completes "It is not ...". */
  readonly description: string;
  readonly shape: Shape;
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
  const damage = mismatch(stored, shape, '');
  if (damage !== undefined) throw refusal(`${damage.slice(1)} is missing or of the wrong type. Write the file anew.`);
  return stored as T;
}

/** The path to the first part of the value that lacks its shape. */
function mismatch(value: unknown, shape: Shape, path: string): string | undefined {
  if (typeof shape === 'function') return shape(value) ? undefined : path;
  if (typeof shape === 'string') return typeof value === shape && value !== null ? undefined : path;
  if (typeof value !== 'object' || value === null || Array.isArray(value) !== Array.isArray(shape)) return path;
  const parts: [unknown, Shape, string][] = Array.isArray(value)
    ? value.map((item, index) => [item, (shape as [Shape])[0], `${path}[${index}]`])
    : Object.entries(shape).map(([key, part]) => [(value as Record<string, unknown>)[key], part, `${path}.${key}`]);
  for (const part of parts) {
    const found = mismatch(...part);
    if (found !== undefined) return found;
  }
  return undefined;
}
